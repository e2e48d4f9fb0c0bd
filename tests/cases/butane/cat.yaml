---
name: cat-gzip-inline
about: The node gets the text back, whatever the gzip bytes.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/chrony.conf
          mode: 0644
          overwrite: true
          contents:
            inline: |
              server ntp1.example.com iburst minpoll 4 maxpoll 6
              server ntp2.example.com iburst minpoll 4 maxpoll 6
              server ntp3.example.com iburst minpoll 4 maxpoll 6
              server ntp4.example.com iburst minpoll 4 maxpoll 6
              server ntp5.example.com iburst minpoll 4 maxpoll 6
              server ntp6.example.com iburst minpoll 4 maxpoll 6
              server ntp7.example.com iburst minpoll 4 maxpoll 6
              server ntp8.example.com iburst minpoll 4 maxpoll 6
              driftfile /var/lib/chrony/drift
              makestep 1.0 3
              rtcsync
              logdir /var/log/chrony
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/chrony.conf]
exit: 0
stdout: |
  server ntp1.example.com iburst minpoll 4 maxpoll 6
  server ntp2.example.com iburst minpoll 4 maxpoll 6
  server ntp3.example.com iburst minpoll 4 maxpoll 6
  server ntp4.example.com iburst minpoll 4 maxpoll 6
  server ntp5.example.com iburst minpoll 4 maxpoll 6
  server ntp6.example.com iburst minpoll 4 maxpoll 6
  server ntp7.example.com iburst minpoll 4 maxpoll 6
  server ntp8.example.com iburst minpoll 4 maxpoll 6
  driftfile /var/lib/chrony/drift
  makestep 1.0 3
  rtcsync
  logdir /var/log/chrony
---
name: cat-gzip-local
about: A compressed local file, on the master pool.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.14.0
    metadata:
      name: 50-master-fabric
      labels:
        machineconfiguration.openshift.io/role: master
    storage:
      files:
        - path: /etc/udev/rules.d/70-fabric.rules
          mode: 0644
          contents:
            local: 70-fabric.rules
  in/70-fabric.rules: |
    SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.0", NAME="fabric0"
    SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.1", NAME="fabric1"
    SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.2", NAME="fabric2"
    SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.3", NAME="fabric3"
    SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.4", NAME="fabric4"
    SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.5", NAME="fabric5"
    SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.6", NAME="fabric6"
    SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.7", NAME="fabric7"
args: [cat, in, --release, "4.20", --pool, master, --path, /etc/udev/rules.d/70-fabric.rules]
exit: 0
stdout: |
  SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.0", NAME="fabric0"
  SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.1", NAME="fabric1"
  SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.2", NAME="fabric2"
  SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.3", NAME="fabric3"
  SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.4", NAME="fabric4"
  SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.5", NAME="fabric5"
  SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.6", NAME="fabric6"
  SUBSYSTEM=="net", ACTION=="add", KERNELS=="0000:3b:00.7", NAME="fabric7"
---
name: cat-gzip-tree
about: A compressed file of a tree.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.10.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      trees:
        - local: root
  in/root/etc/sysctl.d/90-vlans.conf: |
    net.ipv4.conf.vlan100.rp_filter = 2
    net.ipv4.conf.vlan100.forwarding = 1
    net.ipv4.conf.vlan101.rp_filter = 2
    net.ipv4.conf.vlan101.forwarding = 1
    net.ipv4.conf.vlan102.rp_filter = 2
    net.ipv4.conf.vlan102.forwarding = 1
    net.ipv4.conf.vlan103.rp_filter = 2
    net.ipv4.conf.vlan103.forwarding = 1
    net.ipv4.conf.vlan104.rp_filter = 2
    net.ipv4.conf.vlan104.forwarding = 1
    net.ipv4.conf.vlan105.rp_filter = 2
    net.ipv4.conf.vlan105.forwarding = 1
    net.ipv4.conf.vlan106.rp_filter = 2
    net.ipv4.conf.vlan106.forwarding = 1
    net.ipv4.conf.vlan107.rp_filter = 2
    net.ipv4.conf.vlan107.forwarding = 1
    net.ipv4.conf.vlan108.rp_filter = 2
    net.ipv4.conf.vlan108.forwarding = 1
    net.ipv4.conf.vlan109.rp_filter = 2
    net.ipv4.conf.vlan109.forwarding = 1
    net.ipv4.conf.vlan110.rp_filter = 2
    net.ipv4.conf.vlan110.forwarding = 1
    net.ipv4.conf.vlan111.rp_filter = 2
    net.ipv4.conf.vlan111.forwarding = 1
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/sysctl.d/90-vlans.conf]
exit: 0
stdout: |
  net.ipv4.conf.vlan100.rp_filter = 2
  net.ipv4.conf.vlan100.forwarding = 1
  net.ipv4.conf.vlan101.rp_filter = 2
  net.ipv4.conf.vlan101.forwarding = 1
  net.ipv4.conf.vlan102.rp_filter = 2
  net.ipv4.conf.vlan102.forwarding = 1
  net.ipv4.conf.vlan103.rp_filter = 2
  net.ipv4.conf.vlan103.forwarding = 1
  net.ipv4.conf.vlan104.rp_filter = 2
  net.ipv4.conf.vlan104.forwarding = 1
  net.ipv4.conf.vlan105.rp_filter = 2
  net.ipv4.conf.vlan105.forwarding = 1
  net.ipv4.conf.vlan106.rp_filter = 2
  net.ipv4.conf.vlan106.forwarding = 1
  net.ipv4.conf.vlan107.rp_filter = 2
  net.ipv4.conf.vlan107.forwarding = 1
  net.ipv4.conf.vlan108.rp_filter = 2
  net.ipv4.conf.vlan108.forwarding = 1
  net.ipv4.conf.vlan109.rp_filter = 2
  net.ipv4.conf.vlan109.forwarding = 1
  net.ipv4.conf.vlan110.rp_filter = 2
  net.ipv4.conf.vlan110.forwarding = 1
  net.ipv4.conf.vlan111.rp_filter = 2
  net.ipv4.conf.vlan111.forwarding = 1
---
name: cat-gzip-binary
about: Bytes that are not UTF-8 survive compression.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site/table.bin
          mode: 0644
          contents:
            local: table.bin
  in/table.bin: !!binary |
    +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
    /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
    +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
    /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
    +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
    /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
    +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
    /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
    +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
    /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
    +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAAAAAA==
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/site/table.bin]
exit: 0
stdout: !!binary |
  +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
  /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
  +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
  /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
  +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
  /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
  +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
  /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
  +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8
  /f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/
  +vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/+vv8/f7/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  AAAAAAAAAAAAAAAAAA==
---
name: cat-already-compressed
about: A file that the user compressed is decompressed once.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/motd
          mode: 0644
          contents:
            local: motd.gz
            compression: gzip
  in/motd.gz: !!binary |
    H4sIAAAAAAACA3MsLcnIL8osTk1RKC1OVcjPy6nU4wIAb2TmzhUAAAA=
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/motd]
exit: 0
stdout: |
  Authorised use only.
