---
name: dump-alone
about: The templates and the generated kubelet configs give the name.
source: model-labelled; the spec below was merged without Slipway, written by PyYAML with double quotes, and hashed after the salt by hashlib.md5
use: {in: small-dump}
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        exact: true
        renderedName: rendered-worker-318465ae629c52e37e605151a7c5d933
        spec:
          baseOSExtensionsContainerImage: "registry.example.com/extensions:1"
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - {path: /etc/motd, mode: 420, overwrite: true, contents: {source: "data:,template"}}
                - path: /etc/crio/crio.conf.d/00-default
                  mode: 420
                  overwrite: true
                  contents: {source: "data:,%5Bcrio%5D"}
                - path: /etc/kubernetes/kubelet.conf
                  mode: 420
                  overwrite: true
                  contents:
                    source: "data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKYXV0aGVudGljYXRpb246CiAgYW5vbnltb3VzOiB7fQogIHdlYmhvb2s6CiAgICBjYWNoZVRUTDogMHMKICB4NTA5OiB7fQphdXRob3JpemF0aW9uOgogIHdlYmhvb2s6CiAgICBjYWNoZUF1dGhvcml6ZWRUVEw6IDBzCiAgICBjYWNoZVVuYXV0aG9yaXplZFRUTDogMHMKY29udGFpbmVyUnVudGltZUVuZHBvaW50OiAiIgpjcHVNYW5hZ2VyUmVjb25jaWxlUGVyaW9kOiAwcwpjcmFzaExvb3BCYWNrT2ZmOiB7fQpldmljdGlvblByZXNzdXJlVHJhbnNpdGlvblBlcmlvZDogMHMKZmVhdHVyZUdhdGVzOgogIEFscGhhOiB0cnVlCiAgQmV0YTogZmFsc2UKZmlsZUNoZWNrRnJlcXVlbmN5OiAwcwpodHRwQ2hlY2tGcmVxdWVuY3k6IDBzCmltYWdlTWF4aW11bUdDQWdlOiAwcwppbWFnZU1pbmltdW1HQ0FnZTogMHMKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KbG9nZ2luZzoKICBmbHVzaEZyZXF1ZW5jeTogMAogIG9wdGlvbnM6CiAgICBqc29uOgogICAgICBpbmZvQnVmZmVyU2l6ZTogIjAiCiAgICB0ZXh0OgogICAgICBpbmZvQnVmZmVyU2l6ZTogIjAiCiAgdmVyYm9zaXR5OiAwCm1heFBvZHM6IDEwMAptZW1vcnlTd2FwOiB7fQpub2RlU3RhdHVzUmVwb3J0RnJlcXVlbmN5OiAwcwpub2RlU3RhdHVzVXBkYXRlRnJlcXVlbmN5OiAxMHMKcnVudGltZVJlcXVlc3RUaW1lb3V0OiAwcwpzaHV0ZG93bkdyYWNlUGVyaW9kOiAwcwpzaHV0ZG93bkdyYWNlUGVyaW9kQ3JpdGljYWxQb2RzOiAwcwpzdHJlYW1pbmdDb25uZWN0aW9uSWRsZVRpbWVvdXQ6IDBzCnN5bmNGcmVxdWVuY3k6IDBzCnZvbHVtZVN0YXRzQWdnUGVyaW9kOiAwcwo="
          extensions: []
          fips: false
          kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
          kernelType: default
          osImageURL: "registry.example.com/os:1"
---
name: dump-with-machineconfig
about: A file replaces that of a template, and a kernel argument comes before the generated ones.
source: model-labelled; the spec below was merged without Slipway, written by PyYAML with double quotes, and hashed after the salt by hashlib.md5
use: {in: small-dump}
files:
  in/site.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-site
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      config:
        ignition: {version: 3.4.0}
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents: {source: "data:,site"}
      kernelArguments: [nosmt]
      kernelType: realtime
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        exact: true
        renderedName: rendered-worker-8e4c944dac4272c3508aef84d0f23fc3
        spec:
          baseOSExtensionsContainerImage: "registry.example.com/extensions:1"
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - {path: /etc/motd, mode: 420, overwrite: true, contents: {source: "data:,site"}}
                - path: /etc/crio/crio.conf.d/00-default
                  mode: 420
                  overwrite: true
                  contents: {source: "data:,%5Bcrio%5D"}
                - path: /etc/kubernetes/kubelet.conf
                  mode: 420
                  overwrite: true
                  contents:
                    source: "data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKYXV0aGVudGljYXRpb246CiAgYW5vbnltb3VzOiB7fQogIHdlYmhvb2s6CiAgICBjYWNoZVRUTDogMHMKICB4NTA5OiB7fQphdXRob3JpemF0aW9uOgogIHdlYmhvb2s6CiAgICBjYWNoZUF1dGhvcml6ZWRUVEw6IDBzCiAgICBjYWNoZVVuYXV0aG9yaXplZFRUTDogMHMKY29udGFpbmVyUnVudGltZUVuZHBvaW50OiAiIgpjcHVNYW5hZ2VyUmVjb25jaWxlUGVyaW9kOiAwcwpjcmFzaExvb3BCYWNrT2ZmOiB7fQpldmljdGlvblByZXNzdXJlVHJhbnNpdGlvblBlcmlvZDogMHMKZmVhdHVyZUdhdGVzOgogIEFscGhhOiB0cnVlCiAgQmV0YTogZmFsc2UKZmlsZUNoZWNrRnJlcXVlbmN5OiAwcwpodHRwQ2hlY2tGcmVxdWVuY3k6IDBzCmltYWdlTWF4aW11bUdDQWdlOiAwcwppbWFnZU1pbmltdW1HQ0FnZTogMHMKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KbG9nZ2luZzoKICBmbHVzaEZyZXF1ZW5jeTogMAogIG9wdGlvbnM6CiAgICBqc29uOgogICAgICBpbmZvQnVmZmVyU2l6ZTogIjAiCiAgICB0ZXh0OgogICAgICBpbmZvQnVmZmVyU2l6ZTogIjAiCiAgdmVyYm9zaXR5OiAwCm1heFBvZHM6IDEwMAptZW1vcnlTd2FwOiB7fQpub2RlU3RhdHVzUmVwb3J0RnJlcXVlbmN5OiAwcwpub2RlU3RhdHVzVXBkYXRlRnJlcXVlbmN5OiAxMHMKcnVudGltZVJlcXVlc3RUaW1lb3V0OiAwcwpzaHV0ZG93bkdyYWNlUGVyaW9kOiAwcwpzaHV0ZG93bkdyYWNlUGVyaW9kQ3JpdGljYWxQb2RzOiAwcwpzdHJlYW1pbmdDb25uZWN0aW9uSWRsZVRpbWVvdXQ6IDBzCnN5bmNGcmVxdWVuY3k6IDBzCnZvbHVtZVN0YXRzQWdnUGVyaW9kOiAwcwo="
          extensions: []
          fips: false
          kernelArguments: [nosmt, systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
          kernelType: realtime
          osImageURL: "registry.example.com/os:1"
---
name: dump-with-kubeletconfig
about: A KubeletConfig changes kubelet.conf, and so the name.
source: model-labelled; the spec below was merged without Slipway, written by PyYAML with double quotes, and hashed after the salt by hashlib.md5
use: {in: small-dump}
files:
  in/site.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: pods
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      kubeletConfig: {maxPods: 300}
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        exact: true
        renderedName: rendered-worker-e0200f1b542ec85f6c7b66b80c72cbb5
        spec:
          baseOSExtensionsContainerImage: "registry.example.com/extensions:1"
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - {path: /etc/motd, mode: 420, overwrite: true, contents: {source: "data:,template"}}
                - path: /etc/crio/crio.conf.d/00-default
                  mode: 420
                  overwrite: true
                  contents: {source: "data:,%5Bcrio%5D"}
                - path: /etc/kubernetes/kubelet.conf
                  mode: 420
                  overwrite: true
                  contents:
                    source: "data:text/plain;charset=utf-8;base64,YXBpVmVyc2lvbjoga3ViZWxldC5jb25maWcuazhzLmlvL3YxYmV0YTEKYXV0aGVudGljYXRpb246CiAgYW5vbnltb3VzOiB7fQogIHdlYmhvb2s6CiAgICBjYWNoZVRUTDogMHMKICB4NTA5OiB7fQphdXRob3JpemF0aW9uOgogIHdlYmhvb2s6CiAgICBjYWNoZUF1dGhvcml6ZWRUVEw6IDBzCiAgICBjYWNoZVVuYXV0aG9yaXplZFRUTDogMHMKY29udGFpbmVyUnVudGltZUVuZHBvaW50OiAiIgpjcHVNYW5hZ2VyUmVjb25jaWxlUGVyaW9kOiAwcwpjcmFzaExvb3BCYWNrT2ZmOiB7fQpldmljdGlvblByZXNzdXJlVHJhbnNpdGlvblBlcmlvZDogMHMKZmVhdHVyZUdhdGVzOgogIEFscGhhOiB0cnVlCiAgQmV0YTogZmFsc2UKZmlsZUNoZWNrRnJlcXVlbmN5OiAwcwpodHRwQ2hlY2tGcmVxdWVuY3k6IDBzCmltYWdlTWF4aW11bUdDQWdlOiAwcwppbWFnZU1pbmltdW1HQ0FnZTogMHMKa2luZDogS3ViZWxldENvbmZpZ3VyYXRpb24KbG9nZ2luZzoKICBmbHVzaEZyZXF1ZW5jeTogMAogIG9wdGlvbnM6CiAgICBqc29uOgogICAgICBpbmZvQnVmZmVyU2l6ZTogIjAiCiAgICB0ZXh0OgogICAgICBpbmZvQnVmZmVyU2l6ZTogIjAiCiAgdmVyYm9zaXR5OiAwCm1heFBvZHM6IDMwMAptZW1vcnlTd2FwOiB7fQpub2RlU3RhdHVzUmVwb3J0RnJlcXVlbmN5OiAwcwpub2RlU3RhdHVzVXBkYXRlRnJlcXVlbmN5OiAxMHMKcnVudGltZVJlcXVlc3RUaW1lb3V0OiAwcwpzaHV0ZG93bkdyYWNlUGVyaW9kOiAwcwpzaHV0ZG93bkdyYWNlUGVyaW9kQ3JpdGljYWxQb2RzOiAwcwpzdHJlYW1pbmdDb25uZWN0aW9uSWRsZVRpbWVvdXQ6IDBzCnN5bmNGcmVxdWVuY3k6IDBzCnZvbHVtZVN0YXRzQWdnUGVyaW9kOiAwcwo="
          extensions: []
          fips: false
          kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
          kernelType: default
          osImageURL: "registry.example.com/os:1"
