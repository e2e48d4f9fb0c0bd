# Slipway's own checks, in CEL, for the rules of CRDs that constraints cannot state or would word badly.
# "covers" has the digests of those rules, as "slipway catalogue" prints them. Run that command after changing it.

# What an update may not do.
never-changes:
  rule: self == oldSelf
  say: This cannot be changed once the object exists. Keep the old value, or make a new object.
  covers: [r5351cfa]
custom-stays:
  rule: self == oldSelf || oldSelf != "CustomNoUpgrade"
  say: The API server refuses any other set after CustomNoUpgrade. Keep it.
  covers: [r44fddf1]
dev-preview-stays:
  rule: self == oldSelf || oldSelf != "DevPreviewNoUpgrade"
  say: The API server refuses any other set after DevPreviewNoUpgrade. Keep it.
  covers: [rb43630a]
tech-preview-stays:
  rule: self == oldSelf || oldSelf != "TechPreviewNoUpgrade"
  say: The API server refuses any other set after TechPreviewNoUpgrade. Keep it.
  covers: [r88c6c78]
okd-stays:
  rule: >-
    [oldSelf, self] != ["OKD", ""]
  say: The API server refuses the Default set after OKD. Keep OKD.
  covers: [r90c63fb]
feature-set-stays:
  rule: has(self.featureSet) || !has(oldSelf.featureSet)
  say: The API server refuses to drop featureSet once it is there, even if it is empty. Put the old line back.
  covers: [r7774375]
tls-adherence-stays:
  rule: has(self.tlsAdherence) || !has(oldSelf.tlsAdherence)
  say: The API server refuses to drop tlsAdherence once it is there. Keep it, with any of its values.
  covers: [r05515cf]
set-once:
  rule: oldSelf in ["", self]
  say: This cannot be changed once it is set. Keep the old value, or make a new object.
  covers: [r13eae0c]
items-stay:
  rule: sets.contains(self, oldSelf)
  say: An item cannot be removed from this list. Put it back.
  covers: [r0aa7cdb]
same-items:
  rule: sets.equivalent(self, oldSelf)
  say: These are fixed at installation. Keep the old items.
  covers: [r4f59d02]
servers-stay-when-adding:
  rule: size(self) < size(oldSelf) || sets.contains(self.map(each, each.server), oldSelf.map(each, each.server))
  say: One update cannot both add and remove a vCenter. Add the new one first, and remove the old one later.
  covers: [r3507b1e]
no-new-server-when-removing:
  rule: size(self) >= size(oldSelf) || sets.contains(oldSelf.map(each, each.server), self.map(each, each.server))
  say: One update cannot both remove and add a vCenter. Add the new one first, and remove the old ones later.
  covers: [r6ee9139]
two-address-families-when-changed:
  rule: >-
    oldSelf == self || size(self) != 2 || [4, 6].all(family, size(self.filter(each, isIP(each) && ip(each).family() ==
    family)) < 2)
  say: Both addresses are of one family. Give one IPv4 and one IPv6 address, or only one address.
  covers: [r1663d97]
stream-is-available:
  rule: >-
    oldSelf.spec == self.spec || !has(self.spec.defaultStream) || self.?status.optMap(status,
    status.availableStreams.exists(each, each.name == self.spec.defaultStream)).orValue(true)
  say: The cluster does not offer this defaultStream. Choose one of status.availableStreams.
  covers: [r61d3a01, r766527c]

# Names, paths and addresses.
absolute-path:
  rule: self.startsWith("/") && size(self) > 1 && !self.matches(r"[^\w/.-]")
  say: This is not a plain absolute path. Start it with /, and use only letters, digits, dots, dashes and underscores.
  covers: [re94045d]
aws-key-arn:
  rule: self.matches(r"\Aarn:aws:kms:[-a-z\d]+:\d{12}:key/[-a-f\d]+\z")
  say: This is not the ARN of a key. Write arn:aws:kms:REGION:ACCOUNT:key/ID, with 12 digits for the account.
  covers: [r5772dcf]
aws-region:
  rule: self.split("-").all(word, word.matches(r"\A[a-z\d]+\z"))
  say: This is not an AWS region. Write it like us-east-1.
  covers: [r97e9c46]
dotted-name:
  rule: self.split(".").all(part, part.matches(r"\A[a-z\d]([-a-z\d]*[a-z\d])?\z"))
  say: No object can have this name. Use lower-case letters, digits, and inner dashes and dots.
  covers: [r9428abe, rca166af, rfddfed9]
dotted-names:
  rule: self.all(name, name.split(".").all(part, part.matches(r"\A[a-z\d]([-a-z\d]*[a-z\d])?\z")))
  say: One of these is not a valid name. Use lower-case letters, digits, and inner dashes and dots.
  covers: [r526ba42]
short-labels:
  rule: >-
    !self.matches("[^.]{64}")
  say: A part of this domain has more than 63 characters. Shorten it.
  covers: [r09619e8]
image-digest:
  rule: self.matches(r"\A[^@]*@sha256:[a-f\d]{64}\z")
  say: This image is not pinned. End it in @sha256 and a colon, followed by the 64 hex digits of its digest.
  covers: [r4933ef0, r867f266]
image-name:
  rule: self.matches(r"\A[-[:alnum:]]+(\.[-[:alnum:]]+)+(:\d{2,5})?(/[-\w.]+)+(@|\z)")
  say: This image's name is not complete. Write host.domain[:port]/path, with no scheme or tag.
  covers: [r484a423]
pinned-image-name:
  rule: self.matches(r"\A[-[:alnum:]]+(\.[-[:alnum:]]+)+(:\d{2,5})?/([-\w]{0,61}/)?[-\w.]*(@|\z)")
  say: This image's name does not fit. Write host.domain[:port][/namespace]/name, with no scheme or tag.
  covers: [r724db4e, rb47cbee]
image-reference:
  rule: self.matches(r"\A\w\S+\z")
  say: This is not an image. Write it like registry.example.com/ocp-release:4.20.3-x86_64, with no blanks.
  covers: [r22a4752]
kubelet-version:
  rule: size(self) == 0 || self.matches(r"\A\d*(.\d*){2}\z")
  say: This is not a kubelet version. Write three numbers, such as 1.31.0, with no v before them.
  covers: [rbb809df]
ocp-version:
  rule: self.matches(r"\A\d+(\.\d+){2}\z")
  say: This is not an OpenShift version. Write three numbers, such as 4.20.1.
  covers: [rbaefbe4]
rhcos-version:
  rule: self.matches(r"\A(\d+\.){2}\d{8}(\d{4})?-\d+\z")
  say: This is not an RHCOS version. Write it like 9.6.20250523-0.
  covers: [r20c474e]
registry:
  rule: >-
    self.matches(r"\A\*(\.[[:alnum:]]+(-+[[:alnum:]]+)*)+\z") ||
    self.matches(r"\A[[:alnum:]]+((\.|-+)[[:alnum:]]+)*(:\d+)?(/[a-z\d]+((\.|__?|-+)[a-z\d]+)*)*\z")
  say: This is not a registry. Write host[:port][/path] or *.domain, with no scheme, tag or digest.
  covers: [r98e9522]
unit-name:
  rule: self.matches(r"\A[-\w:.\\]+\..")
  say: This is not a unit's name. Write NAME.TYPE, with only letters, digits and the signs - _ . \ and colon.
  covers: [r528b8cd]
unit-type:
  rule: >-
    ["automount", "device", "mount", "path", "scope", "service", "slice", "snapshot", "socket", "swap", "target",
    "timer"].exists(ending, self.endsWith("." + ending))
  say: This unit's name has no type. End it in .service, .timer, .mount or the like.
  covers: [r9e67b78]
no-dot-segments:
  rule: >-
    !sets.intersects(self.split("/"), [".", ".."])
  say: This path may not have . or .. as a step. Write it out.
  covers: [r53cb362]
url-no-query:
  rule: isURL(self) && size(url(self).getQuery()) == 0
  say: This address may have no query. Remove the question mark and what follows it.
  covers: [r1156bf7]
url-no-fragment:
  rule: >-
    !self.matches(r"#.+\z")
  say: This address may have no fragment. Remove the hash sign and what follows it.
  covers: [r0ea8c8e]
vault-key-path:
  rule: self.matches(r"\A([-\w.~]+/)+keys/\w([-\w.]*\w)?\z")
  say: This is not the path of a transit key. Write MOUNT/keys/NAME.
  covers: [rad8b70f]
vault-namespace:
  rule: >-
    ["audit", "auth", "cubbyhole", "identity", "root", "sys"].all(reserved, self != reserved)
  say: Vault keeps this name for itself. Name one of your own namespaces.
  covers: [r6bc752c]
host-port-in-range:
  rule: >-
    !self.contains(":") || int(self.split(":")[1]) < 65536
  say: The port after the colon is not a number up to 65535. Correct it.
  covers: [r419e224]
ipv4-network:
  rule: self.matches(r"\A((25[0-5]|2[0-4]\d|[01]?\d?\d)\.){3}(25[0-5]|2[0-4]\d|[01]?\d?\d)/(3[0-2]|[12]?\d)\z")
  say: This is not an IPv4 network. Write it like 100.64.0.0/16.
  covers: [r5ffa549]
prefix-up-to-30:
  rule: self.matches(r"\A[^/]*/0*(30|[12]?\d)\z")
  say: This network is too small. Give it a prefix length of at most 30.
  covers: [r67952c5]
first-octet-set:
  rule: self.matches(r"\A\d{1,3}\.") && !self.matches(r"\A0+\.")
  say: This network may not start with 0. Choose another, such as 100.64.0.0/16.
  covers: [r5f8bfbb]
usable-ipv4-network:
  rule: isCIDR(self) && self.matches(r"\A[1-9]\d*\.")
  say: This must be an IPv4 network that does not start with 0. Write it like 100.64.0.0/16.
  covers: [r9387ae8, rbca3f9f]
two-address-families:
  rule: size(self) != 2 || [4, 6].all(family, size(self.filter(each, isIP(each) && ip(each).family() == family)) < 2)
  say: These two addresses are of the same IP version. Give one of each, or only one.
  covers: [r11e68ec, ra4fb0e6]
two-network-families:
  rule: >-
    size(self) != 2 || [4, 6].all(family, size(self.filter(each, isCIDR(each) && cidr(each).ip().family() == family))
    < 2)
  say: These two networks are of the same IP version. Give one of each, or only one.
  covers: [readdf6d]
url-has-host:
  rule: isURL(self) && size(url(self).getHost()) > 0
  say: This is not a URL with a host. Write it like https://login.example.com/token.
  covers: [r31220bd]
url-has-host-name:
  rule: >-
    !(isURL(self) && url(self).getHostname() == "")
  say: This URL has no host name. Write it like http://proxy.example.com:3128.
  covers: [rcdbeab7]
host-with-optional-port:
  rule: >-
    self.find("^[^:]*").split(".").all(part, part.matches(r"\A[a-z\d]([-a-z\d]*[a-z\d])?\z")) && isURL(["https://",
    self].join())
  say: This is not a lower-case host name with an optional port. Write it like claims.example.com:8443.
  covers: [r2cb4d2b, r3896b19]
host-with-port:
  rule: >-
    [["http://", self].join()].all(text, isURL(text) && url(text).getHostname() != "" && url(text).getPort() != "" &&
    int(url(text).getPort()) > 0 && int(url(text).getPort()) < 65536)
  say: >-
    This is not a host with a port from 1 to 65535. Write it like alerts.example.com:9093, with an IPv6 address in
    brackets.
  covers: [r6199f1c]
network-without-host-bits:
  rule: isCIDR(self) && cidr(self).masked().ip() == cidr(self).ip()
  say: This is not a network's address. Write it like 192.168.0.0/16, with no host bits.
  covers: [r4e91cf4]
crd-name:
  rule: self.matches(r"(?s)\..*\.")
  say: This is not a CRD's name. Write the plural and then the group, like widgets.example.com.
  covers: [r85192e9]
field-path:
  rule: self.matches(r"\A[[:alpha:]]\w{0,62}(\.[[:alpha:]]\w{0,62}){0,15}\z")
  say: This is not a path of 1 to 16 field names. Write it like spec.template, and start each name with a letter.
  covers: [r244eb9c, rcdae073]
qualified-keys:
  rule: >-
    self.all(key, key.matches(r"\A([^/]+/)?[[:alnum:]]([-\w.]{0,61}[[:alnum:]])?\z") && (!key.contains("/") ||
    key.find("^[^/]*").split(".").all(part, part.matches(r"\A[a-z\d]([-a-z\d]*[a-z\d])?\z"))))
  say: One of these keys is not valid. Write a name of at most 63 characters, like team or example.com/team.
  covers: [r9c1b4ee, rb41e63b]
short-key-prefixes:
  rule: >-
    !self.exists(key, key.matches("^[^/]{253}"))
  say: The domain of one of these keys has more than 252 characters. Shorten it.
  covers: [r6b81fa8]
short-keys:
  rule: >-
    !self.exists(key, key == "" || size(key) > 63)
  say: One of these keys is empty or has more than 63 characters. Change it.
  covers: [r5e8da1b]
unreserved-keys:
  rule: >-
    !self.exists(key, key.matches(r"\A(k8s|kubernetes|openshift)\.io/"))
  say: Keys below k8s.io, kubernetes.io and openshift.io are reserved. Use a domain of your own.
  covers: [r1ba55b7]

# Lists and neighbours.
allow-or-block:
  rule: >-
    !(has(self.allowedRegistries) && has(self.blockedRegistries))
  say: allowedRegistries and blockedRegistries exclude each other. Keep one; an allow list blocks all the rest.
  covers: [r6fd721d]
control-plane-selection:
  rule: self.selection.mode in ["All", "None"] || self.resource != "controlplanemachinesets"
  say: Control plane machine sets cannot be selected in part. Use the mode All or None.
  covers: [re37df40]
distinct-items:
  rule: self.all(item, size(self.filter(other, other == item)) < 2)
  say: This list has the same item twice. Keep one.
  covers: [r6c239fb]
distinct-names:
  rule: self.all(item, size(self.filter(other, other.name == item.name)) < 2)
  say: Two of these have the same name. Rename one.
  covers: [rf83e3a2, rb4625ec]
distinct-paths:
  rule: self.all(store, size(self.filter(other, other.path == store.path)) == 1)
  say: Two of these have the same path. Keep one.
  covers: [r4b1a406, rd46e111]
distinct-servers:
  rule: self.all(item, size(self.filter(other, other.server == item.server)) < 2)
  say: Two of these name the same server. Keep one.
  covers: [r8b1a8a9]
none-alone:
  rule: size(self) == 1 || self.all(action, action.type != "None")
  say: The action None cannot stand with others. Keep it alone, or remove it.
  covers: [r0e9d643]
reboot-alone:
  rule: size(self) == 1 || self.all(action, action.type != "Reboot")
  say: The action Reboot cannot stand with others. Keep it alone, or remove it.
  covers: [rf1a9a95]
whole-seconds:
  rule: duration(self) - duration(string(duration(self).getSeconds()) + "s") < duration("1ms")
  say: This has a fraction of a second. Use whole seconds.
  covers: [re1cee5f]
content-policy-size:
  rule: size(self.map(directive, directive.values.join()).join()) <= 8191
  say: The values of all directives have more than 8,191 characters together. Remove or shorten some.
  covers: [rf420c46]

# While the cluster checks the age of boot images by itself, it must also be the one to update them.
skew-needs-boot-images:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic") || has(self.?spec.managedBootImages)
    || has(self.status.managedBootImagesStatus)
  say: The cluster checks boot images automatically, so it must manage them. Add spec.managedBootImages.
  covers: [r05c5dec]
skew-needs-managers:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic") ||
    self.?spec.managedBootImages.machineManagers != optional.of([])
  say: >-
    The cluster checks boot images automatically, so machineManagers cannot be empty. Add an entry, or first set
    bootImageSkewEnforcement to Manual or None.
  covers: [r7f71a37]
skew-all-machine-sets:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic") ||
    self.?spec.managedBootImages.machineManagers.optMap(managers, ["machine.openshift.io", "machinesets", "All"] in
    managers.map(each, [each.apiGroup, each.resource, each.selection.mode])).orValue(true)
  say: >-
    The cluster checks boot images automatically, so it must manage all machine sets. Select machinesets with the mode
    All, or first set bootImageSkewEnforcement to Manual or None.
  covers: [rf4b688f]
skew-listed-machine-sets:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic") ||
    [self.?spec.managedBootImages.machineManagers.orValue([]).map(each, [each.apiGroup, each.resource] ==
    ["machine.openshift.io", "machinesets"], each.selection.mode)] .all(modes, modes == [] || "All" in modes)
  say: >-
    The cluster checks boot images automatically, so it must manage all machine sets. Give machinesets the mode All,
    or first set bootImageSkewEnforcement to Manual or None.
  covers: [r552fb26]
skew-status-all-machine-sets:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic") ||
    self.status.?managedBootImagesStatus.machineManagers.optMap(managers, ["machine.openshift.io", "machinesets",
    "All"] in managers.map(each, [each.apiGroup, each.resource, each.selection.mode])).orValue(true)
  say: >-
    The status says that boot images are checked automatically, but not that all machine sets are managed. Take the
    status from the cluster again.
  covers: [r5680006]

# Signature policies.
paired-certificates:
  rule: >-
    size(string(self).split("-----BEGIN CERTIFICATE-----")) == size(string(self).split("-----END CERTIFICATE-----"))
  say: A certificate here lacks its BEGIN or END line. Encode the whole PEM text again.
  covers: [r5ef96c6]
host-or-wildcard:
  rule: >-
    format.dns1123Subdomain().validate(self.indexOf("*.") == 0 ? self.substring(2) : self) == optional.none()
  say: This is not a host name. Use lower-case letters, digits, and inner dashes and dots, after an optional *.
  covers: [ra0c6c44]
scope-has-registry:
  rule: self.matches(r"\A([^/]*\.|localhost(:|/|\z))")
  say: This scope names no registry. Start it with a host such as registry.example.com, or with localhost.
  covers: [rfe1f2ac]

# OLM.
catalog-poll-needs-tag:
  rule: >-
    !(has(self.pollIntervalMinutes) && self.ref.matches("@.*:"))
  say: An image with a digest never changes, so it cannot be polled. Remove pollIntervalMinutes, or use a tag.
  covers: [rca8871b]
catalog-digest-algorithm:
  rule: >-
    !self.matches("@.*:") || self.matches(r"@[[:alpha:]][[:alnum:]]*([-_+.][[:alpha:]][[:alnum:]]*)*:")
  say: The digest of this image names no algorithm. Write it like @sha256 and a colon, followed by hex digits.
  covers: [r32c66a1]
catalog-digest-hex:
  rule: >-
    !self.matches("@.*:") || self.matches(r":[[:xdigit:]]*\z")
  say: The digest of this image has other characters than hex digits. Copy it again.
  covers: [r6ca540b]
catalog-digest-length:
  rule: >-
    !self.matches("@.*:") || self.matches(":.{32}")
  say: The digest of this image has fewer than 32 digits. Copy it again.
  covers: [r4e7bf90]
catalog-tag-form:
  rule: self.matches("@.*:") || !self.contains(":") || self.matches(r":\w[-\w.]*\z")
  say: This image has no valid tag. End it in a colon and letters, digits, dots, dashes or underscores.
  covers: [r19679cc]
catalog-tag-length:
  rule: self.matches("@.*:") || !self.matches(":.{128}")
  say: This image's tag has more than 127 characters. Shorten it.
  covers: [r6f2fbc4]
catalog-tag-or-digest:
  rule: self.contains(":")
  say: This image has neither a tag nor a digest. Add one.
  covers: [r9e8f9ca]
catalog-image-path:
  rule: self.matches(r"/[a-z\d]")
  say: This image has no path. Write registry.example.com/NAME:TAG, with the name in lower case.
  covers: [r290f4be]
release-numbers:
  rule: >-
    !self.matches(r"(\A|\.)0\d+(\.|\z)")
  say: A number in this release starts with 0. Remove that zero.
  covers: [rc06121e]

# Routers, and their load balancers on AWS.
router-name-fits:
  rule: size(self.metadata.name) + size(self.spec.?domain.orValue("")) <= 245 || !has(self.spec.domain)
  say: The router's host name, router-NAME.DOMAIN, would have more than 253 characters. Shorten the name or the domain.
  covers: [r0f8752e]
request-header-values:
  rule: >-
    self.all(header, header.action.type == "Delete" ||
    header.action.?set.value.orValue("").matches(r"\A([^%[:cntrl:]]|%%|%(\{[-+]?[EQX](,[-+]?[EQX])*\})?\[(ssl_c_der|req\.hdr\([-[:alnum:]]+\))(,(base64|lower))*\])+\z"))
  say: >-
    A header to set has no value that the router takes. Use plain text, %% for a percent sign, %[req.hdr(NAME)] or
    %[ssl_c_der].
  covers: [r747785f]
response-header-values:
  rule: >-
    self.all(header, header.action.type == "Delete" ||
    header.action.?set.value.orValue("").matches(r"\A([^%[:cntrl:]]|%%|%(\{[-+]?[EQX](,[-+]?[EQX])*\})?\[(ssl_c_der|res\.hdr\([-[:alnum:]]+\))(,(base64|lower))*\])+\z"))
  say: >-
    A header to set has no value that the router takes. Use plain text, %% for a percent sign, %[res.hdr(NAME)] or
    %[ssl_c_der].
  covers: [r0706b28]
keep-alive-at-most:
  rule: >-
    !self.matches(r"\A(\d+(\.\d+)?(m|ms|s))+\z") || !(duration(self) > duration("900s"))
  say: This timeout is longer than 15 minutes. Shorten it.
  covers: [rd09f9d3]
keep-alive-at-least:
  rule: >-
    !self.matches(r"\A(\d+(\.\d+)?(m|ms|s))+\z") || !(duration(self) < duration("1ms"))
  say: This timeout is shorter than a millisecond. Lengthen it.
  covers: [r3b59e29]
ten-subnets:
  rule: size(self.?ids.orValue([])) + size(self.?names.orValue([])) < 11
  say: A load balancer takes at most 10 subnets, by id and name together. Remove some.
  covers: [r0aed80e]
address-for-each-subnet:
  rule: >-
    !has(self.eipAllocations) || size(self.?subnets.ids.orValue([])) + size(self.?subnets.names.orValue([])) in [0,
    size(self.eipAllocations)]
  say: There must be as many eipAllocations as subnets. Give one for each.
  covers: [r5d35b4f, re9ebca4, rfce08cd]
allocation-id:
  rule: self.matches(r"-.*[[:xdigit:]]{17}\z")
  say: This is not the id of an Elastic IP. Write eipalloc- and 17 hex digits.
  covers: [rec1028f]

# User-defined networks.
gateways-in-subnets:
  rule: self.?defaultGatewayIPs.orValue([]).all(part, self.subnets.exists(whole, cidr(whole).containsIP(part)))
  say: A gateway address lies in none of the subnets. Choose one that does.
  covers: [r0674aac]
gateway-for-each-subnet:
  rule: self.?defaultGatewayIPs.optMap(addresses, size(addresses) == size(self.subnets)).orValue(true)
  say: There must be as many gateway addresses as subnets. Give one for each.
  covers: [r9c42994]
gateways-in-infrastructure:
  rule: >-
    !has(self.infrastructureSubnets) || self.?defaultGatewayIPs.orValue([]).all(part,
    self.infrastructureSubnets.exists(whole, cidr(whole).containsIP(part)))
  say: A gateway address lies in none of the infrastructureSubnets. Choose one that does.
  covers: [r370e3d4]
infrastructure-apart-from-reserved:
  rule: >-
    self.?reservedSubnets.orValue([]).all(one, self.?infrastructureSubnets.orValue([]).all(other,
    !cidr(one).containsCIDR(other) && !cidr(other).containsCIDR(one)))
  say: The infrastructureSubnets and the reservedSubnets overlap. Keep them apart.
  covers: [rf4d0716]
infrastructure-in-subnets:
  rule: self.?infrastructureSubnets.orValue([]).all(part, self.subnets.exists(whole, cidr(whole).containsCIDR(part)))
  say: One of the infrastructureSubnets lies in none of the subnets. Choose a part of one.
  at: .infrastructureSubnets
  covers: [ra6b8204]
infrastructure-without-host-bits:
  rule: >-
    !self.?infrastructureSubnets.orValue([]).exists(each, !isCIDR(each) || cidr(each).masked() != cidr(each))
  say: One of the infrastructureSubnets is not the first address of its network. Write it like 10.0.1.0/24.
  covers: [r151b483]
reserved-in-subnets:
  rule: self.?reservedSubnets.orValue([]).all(part, self.subnets.exists(whole, cidr(whole).containsCIDR(part)))
  say: One of the reservedSubnets lies in none of the subnets. Choose a part of one.
  at: .reservedSubnets
  covers: [rd5dd144]
reserved-without-host-bits:
  rule: >-
    !self.?reservedSubnets.orValue([]).exists(each, !isCIDR(each) || cidr(each).masked() != cidr(each))
  say: One of the reservedSubnets is not the first address of its network. Write it like 10.0.1.0/24.
  covers: [rff86bc4]
excluded-in-subnets:
  rule: self.?excludeSubnets.orValue([]).all(part, self.subnets.exists(whole, cidr(whole).containsCIDR(part)))
  say: One of the excludeSubnets lies in none of the subnets. Choose a part of one.
  at: .excludeSubnets
  covers: [rf8618d0]
ipv6-mtu:
  rule: >-
    self.?mtu.orValue(1280) >= 1280 || size(self.?subnets.orValue([]).filter(each, isCIDR(each) &&
    each.contains(":"))) != 1
  say: IPv6 needs an mtu of at least 1280. Raise it.
  covers: [r6cab360]
layer3-ipv6-mtu:
  rule: >-
    self.?mtu.orValue(1280) >= 1280 || size(self.?subnets.orValue([]).filter(each, isCIDR(each.cidr) &&
    each.cidr.contains(":"))) != 1
  say: IPv6 needs an mtu of at least 1280. Raise it.
  covers: [rf2286d5]
layer3-two-families:
  rule: >-
    size(self) != 2 || [4, 6].all(family, size(self.filter(each, isCIDR(each.cidr) && cidr(each.cidr).ip().family() ==
    family)) < 2)
  say: These two networks are of the same IP version. Give one of each, or only one.
  covers: [r00c54c3]
no-named-ports-outside:
  rule: >-
    self.?ports.orValue([]).all(each, !has(each.namedPort)) || self.to.all(each, !has(each.networks) &&
    !has(each.nodes))
  say: Networks and nodes have no named ports. Give the port by its number.
  covers: [r0843acd]
advertised-network-types:
  rule: self.networkSelectors.all(each, each.networkSelectionType in ["ClusterUserDefinedNetworks", "DefaultNetwork"])
  say: Only DefaultNetwork and ClusterUserDefinedNetworks can be advertised. Select one of those.
  covers: [re3447b1]
route-target:
  rule: >-
    self.matches(r"\A[^:]+:\d+\z") && [self.split(":")].all(parts, (isIP(parts[0]) || parts[0].matches(r"\A(\*|\d+)\z"))
    && double(parts[1]) < (parts[0] == "*" || !isIP(parts[0]) && double(parts[0]) < 65536.0 ? 4294967296.0 : 65536.0))
  say: >-
    This is not a route target. Write an AS number, an IPv4 address or *, then a colon and a number, like 65000:100.
    That number has 32 bits after * or an AS number up to 65535, and 16 bits otherwise.
  covers: [r012def9, r6b9c748, r7a31240, r7befc70, r9029945, rbbbb412, ref38228]
connected-network-types:
  rule: >-
    self.networkSelectors.all(each, each.networkSelectionType in ["ClusterUserDefinedNetworks",
    "PrimaryUserDefinedNetworks"])
  say: >-
    Other networks than ClusterUserDefinedNetworks and PrimaryUserDefinedNetworks cannot be connected. Select one of
    these types.
  covers: [r0b5f68c]
equal-host-bits:
  rule: >-
    self.all(four, self.all(six, !isCIDR(four.cidr) || !isCIDR(six.cidr) || four.cidr.contains(":") ||
    !six.cidr.contains(":") || six.networkPrefix == four.networkPrefix + 96))
  say: The two families leave different numbers of host bits. Make the IPv6 networkPrefix 96 more than the IPv4 one.
  covers: [r16e898e]
networks-apart:
  rule: self.all(one, size(self.filter(other, cidr(one).containsCIDR(other))) == 1)
  say: Two of these networks overlap. Remove or move one.
  covers: [r5ac9915]
managed-networks-only-grow:
  rule: >-
    self.mode != "Managed" || oldSelf.cidrs.all(place, before, place >= size(self.cidrs) ||
    cidr(self.cidrs[place]).containsCIDR(before))
  say: In the mode Managed a network can only grow. Keep each in its place, with the same or a shorter prefix.
  covers: [rd5f8fb6]

# The Gateway API.
parents-name-sections:
  rule: >-
    self.all(one, one.?sectionName.orValue("") != "" || !self.exists(other, [other.group, other.kind, other.name,
    other.?__namespace__.orValue("")] == [one.group, one.kind, one.name, one.?__namespace__.orValue("")] &&
    other.?sectionName.orValue("") != ""))
  say: The same parent is named with a sectionName and without one. Give each of its entries a sectionName.
  covers: [rcfbc63d]
distinct-parents:
  rule: >-
    self.all(one, size(self.filter(other, [other.group, other.kind, other.name, other.?__namespace__.orValue("")] ==
    [one.group, one.kind, one.name, one.?__namespace__.orValue("")] && other.?sectionName.orValue("") ==
    one.?sectionName.orValue(""))) < 2)
  say: The same parent and section are named twice. Keep one entry.
  covers: [r70ef7c1]
most-matches:
  rule: ([0] + self.map(rule, size(rule.?matches.orValue([])))).sum() < 129
  say: A route takes at most 128 matches in all. Split it in two.
  covers: [r7421d12, r9c086c8]
one-cors:
  rule: size(self.map(each, each.type == "CORS", 1)) < 2
  say: There may be only one filter of the type CORS. Merge them.
  covers: [rbbb9791]
one-request-header-modifier:
  rule: size(self.map(each, each.type == "RequestHeaderModifier", 1)) < 2
  say: There may be only one filter of the type RequestHeaderModifier. Merge them.
  covers: [r860c899]
one-request-redirect:
  rule: size(self.map(each, each.type == "RequestRedirect", 1)) < 2
  say: There may be only one filter of the type RequestRedirect. Merge them.
  covers: [r56ae842]
one-response-header-modifier:
  rule: size(self.map(each, each.type == "ResponseHeaderModifier", 1)) < 2
  say: There may be only one filter of the type ResponseHeaderModifier. Merge them.
  covers: [r92d1d9c]
one-url-rewrite:
  rule: size(self.map(each, each.type == "URLRewrite", 1)) < 2
  say: There may be only one filter of the type URLRewrite. Merge them.
  covers: [r0b9925d]
redirect-or-rewrite:
  rule: >-
    !sets.contains(self.map(each, each.type), ["RequestRedirect", "URLRewrite"])
  say: The filters RequestRedirect and URLRewrite exclude each other. Keep one.
  covers: [r751870d]
redirect-without-backends:
  rule: self.?backendRefs.orValue([]) == [] || !self.?filters.orValue([]).exists(each, has(each.requestRedirect))
  say: A rule that redirects sends nothing on. Remove its backendRefs, or the redirect.
  covers: [r096f2c2]
redirect-needs-prefix:
  rule: >-
    size(self.?filters.orValue([]).filter(each, each.?requestRedirect.path.type == optional.of("ReplacePrefixMatch")
    && has(each.requestRedirect.path.replacePrefixMatch))) != 1 || self.matches.map(match,
    match.?path.type.orValue("")) == ["PathPrefix"]
  say: A redirect with ReplacePrefixMatch needs exactly one match, of the type PathPrefix. Change the matches.
  covers: [r876aab2]
backend-redirect-needs-prefix:
  rule: >-
    size(self.?backendRefs.orValue([]).filter(backend, size(backend.?filters.orValue([]).filter(each,
    each.?requestRedirect.path.type == optional.of("ReplacePrefixMatch") &&
    has(each.requestRedirect.path.replacePrefixMatch))) == 1)) != 1 || self.matches.map(match,
    match.?path.type.orValue("")) == ["PathPrefix"]
  say: A redirect with ReplacePrefixMatch needs exactly one match, of the type PathPrefix. Change the matches.
  covers: [r9768f95]
rewrite-needs-prefix:
  rule: >-
    size(self.?filters.orValue([]).filter(each, each.?urlRewrite.path.type == optional.of("ReplacePrefixMatch") &&
    has(each.urlRewrite.path.replacePrefixMatch))) != 1 || self.matches.map(match, match.?path.type.orValue("")) ==
    ["PathPrefix"]
  say: A rewrite with ReplacePrefixMatch needs exactly one match, of the type PathPrefix. Change the matches.
  covers: [r5dec984]
backend-rewrite-needs-prefix:
  rule: >-
    size(self.?backendRefs.orValue([]).filter(backend, size(backend.?filters.orValue([]).filter(each,
    each.?urlRewrite.path.type == optional.of("ReplacePrefixMatch") && has(each.urlRewrite.path.replacePrefixMatch)))
    == 1)) != 1 || self.matches.map(match, match.?path.type.orValue("")) == ["PathPrefix"]
  say: A rewrite with ReplacePrefixMatch needs exactly one match, of the type PathPrefix. Change the matches.
  covers: [r4017696]
backend-timeout-fits:
  rule: >-
    duration(self.?request.orValue("0s")) == duration("0s") || duration(self.?backendRequest.orValue("0s")) <=
    duration(self.request)
  say: backendRequest is longer than request, which includes it. Shorten it.
  covers: [rc340a3b]
https-terminates:
  rule: >-
    !self.exists(each, each.protocol == "HTTPS" && !(each.?tls.mode.orValue("") in ["", "Terminate"]))
  say: An HTTPS listener ends TLS itself. Use the mode Terminate, or the protocol TLS.
  covers: [r22c03ac]
tls-listener-has-mode:
  rule: >-
    !self.exists(each, each.protocol == "TLS" && each.?tls.mode.orValue("") == "")
  say: A TLS listener needs tls.mode. Add it.
  covers: [r44b7225]
plain-listener-without-tls:
  rule: >-
    !self.exists(each, has(each.tls) && each.protocol in ["HTTP", "TCP", "UDP"])
  say: An HTTP, TCP or UDP listener cannot have tls. Remove it, or change the protocol.
  covers: [racfb8fb]
secure-listener-has-tls:
  rule: >-
    !self.exists(each, !has(each.tls) && each.protocol in ["HTTPS", "TLS"])
  say: An HTTPS or TLS listener needs a tls block. Add it.
  covers: [r767ba73]
raw-listener-without-host:
  rule: >-
    !self.exists(each, each.?hostname.orValue("") != "" && each.protocol in ["TCP", "UDP"])
  say: A TCP or UDP listener cannot have a hostname. Remove it.
  covers: [r94bbe1e]
distinct-listeners:
  rule: >-
    self.all(one, size(self.filter(other, [other.port, other.protocol, other.?hostname] == [one.port, one.protocol,
    one.?hostname])) < 2)
  say: Two listeners have the same port, protocol and hostname. Keep one.
  covers: [rf415baa, r283a59c]
distinct-host-addresses:
  rule: self.all(one, one.type != "Hostname" || !has(one.value) || size(self.filter(other, other == one)) < 2)
  say: The same address is listed twice. Keep one.
  covers: [r47d5d26, ra63fb31]
distinct-ip-addresses:
  rule: self.all(one, one.type != "IPAddress" || !has(one.value) || size(self.filter(other, other == one)) < 2)
  say: The same address is listed twice. Keep one.
  covers: [r9a2b290, rec7085a]
distinct-ports:
  rule: self.all(item, size(self.filter(other, other.port == item.port)) < 2)
  say: Two items have the same port. Keep one.
  covers: [r430f3af]
distinct-target-sections:
  rule: >-
    self.all(one, [self.filter(other, [other.group, other.kind, other.name] == [one.group, one.kind,
    one.name]).map(other, other.?sectionName.orValue(""))].all(sections, size(sections) == 1 || !("" in sections) &&
    size(sections.filter(each, each == one.?sectionName.orValue(""))) == 1))
  say: A target is listed more than once. Give each of its entries a different sectionName.
  covers: [r0d61e02, r3eebe6e]
no-address-as-host:
  rule: >-
    !self.exists(host, isIP(host))
  say: One of these is an IP address. Use host names.
  covers: [rde3e17f]
hosts-or-wildcards:
  rule: >-
    self.all(host, (host.startsWith("*.") ? host.substring(2) : host).split(".").all(part,
    part.matches(r"\A[a-z\d]([-a-z\d]*[a-z\d])?\z")))
  say: One of these is not a host name. Write it in lower case, like shop.example.com or *.example.com.
  covers: [r4304e03, rd131b5a]

# HostedCluster and NodePool.
replicas-or-autoscaling:
  rule: >-
    !has(self.replicas) || !has(self.autoScaling)
  say: A NodePool takes replicas or autoScaling, not both. Remove one.
  covers: [rebe32fc]
distinct-networks:
  rule: >-
    [[self.clusterNetwork, self.serviceNetwork], [self.?machineNetwork.orValue([]), self.clusterNetwork +
    self.serviceNetwork]].all(sides, !sets.intersects(sides[0].map(each, each.cidr), sides[1].map(each, each.cidr)))
  say: The machine, cluster and service networks may not have the same range. Give each its own.
  covers: [r1ca8864]
distinct-networks-unless-ibm:
  rule: >-
    self.platform.type == "IBMCloud" || [[self.networking.clusterNetwork, self.networking.serviceNetwork],
    [self.networking.?machineNetwork.orValue([]), self.networking.clusterNetwork +
    self.networking.serviceNetwork]].all(sides, !sets.intersects(sides[0].map(each, each.cidr), sides[1].map(each,
    each.cidr)))
  say: The machine, cluster and service networks may not have the same range. Give each its own.
  covers: [r7b2d059]
api-host-without-named-certificate:
  rule: >-
    self.services.all(each, each.service != "APIServer" ||
    each.servicePublishingStrategy.?loadBalancer.hostname.optMap(host,
    self.?configuration.apiServer.servingCerts.namedCertificates.orValue([]).all(certificate, !(host in
    certificate.?names.orValue([])))).orValue(true))
  say: >-
    The API server's load balancer has a host name that one of the namedCertificates is for too. Use another name for
    one of them.
  covers: [r8a1a468]
api-host-beside-named-certificates:
  rule: >-
    !has(self.?configuration.apiServer) || self.services.all(each, each.service != "APIServer" ||
    each.servicePublishingStrategy.?loadBalancer.optMap(balancer,
    self.configuration.apiServer.servingCerts.namedCertificates.all(certificate, !(balancer.hostname in
    certificate.names))).orValue(true))
  say: >-
    With configuration.apiServer and a load balancer for the API server, this release needs namedCertificates, none of
    them for the balancer's host name. Add or correct them.
  covers: [r6babd40]
services-stay:
  rule: self.services == oldSelf.services || self.platform.type in ["IBMCloud"]
  say: services cannot be changed once the cluster exists. Keep the old list.
  covers: [r9ce6b62]
azure-api-named-route:
  rule: >-
    self.platform.type != "Azure" || self.services.exists(each, each.service == "APIServer" &&
    [each.servicePublishingStrategy.type, each.servicePublishingStrategy.?route.hostname.orValue("") != ""] ==
    ["Route", true])
  say: On Azure, APIServer must be published as a Route with a hostname. Change its entry in services.
  covers: [r17e2313]
azure-ignition-named-route:
  rule: >-
    self.platform.type != "Azure" || self.services.exists(each, each.service == "Ignition" &&
    [each.servicePublishingStrategy.type, each.servicePublishingStrategy.?route.hostname.orValue("") != ""] ==
    ["Route", true])
  say: On Azure, Ignition must be published as a Route with a hostname. Change its entry in services.
  covers: [r0ac1993]
azure-ignition-route:
  rule: >-
    self.platform.type != "Azure" || ["Ignition", "Route"] in self.services.map(each, [each.service,
    each.servicePublishingStrategy.type])
  say: On Azure, Ignition must be published as a Route. Change its entry in services.
  covers: [r0ed7d45]
azure-konnectivity-named-route:
  rule: >-
    self.platform.type != "Azure" || self.services.exists(each, each.service == "Konnectivity" &&
    [each.servicePublishingStrategy.type, each.servicePublishingStrategy.?route.hostname.orValue("") != ""] ==
    ["Route", true])
  say: On Azure, Konnectivity must be published as a Route with a hostname. Change its entry in services.
  covers: [r8fda319]
azure-konnectivity-route:
  rule: >-
    self.platform.type != "Azure" || ["Konnectivity", "Route"] in self.services.map(each, [each.service,
    each.servicePublishingStrategy.type])
  say: On Azure, Konnectivity must be published as a Route. Change its entry in services.
  covers: [r8856870]
azure-oauth-named-route:
  rule: >-
    self.platform.type != "Azure" || self.services.exists(each, each.service == "OAuthServer" &&
    [each.servicePublishingStrategy.type, each.servicePublishingStrategy.?route.hostname.orValue("") != ""] ==
    ["Route", true])
  say: On Azure, OAuthServer must be published as a Route with a hostname. Change its entry in services.
  covers: [r0b630cf]
azure-oauth-route:
  rule: >-
    self.platform.type != "Azure" || ["OAuthServer", "Route"] in self.services.map(each, [each.service,
    each.servicePublishingStrategy.type])
  say: On Azure, OAuthServer must be published as a Route. Change its entry in services.
  covers: [r6c6de60]
azure-oauth-with-workload-identities:
  rule: >-
    self.platform.type != "Azure" || self.platform.?azure.azureAuthenticationConfig.azureAuthenticationConfigType !=
    optional.of("WorkloadIdentities") || self.services.exists(each, each.service == "OAuthServer" &&
    each.servicePublishingStrategy.type in ["LoadBalancer", "Route"])
  say: On Azure, OAuthServer must be published as a Route or a LoadBalancer. Change its entry in services.
  covers: [ra7f36d7]
azure-oauth-with-managed-identities:
  rule: >-
    self.platform.type != "Azure" || self.platform.?azure.azureAuthenticationConfig.azureAuthenticationConfigType ==
    optional.of("WorkloadIdentities") || ["OAuthServer", "Route"] in self.services.map(each, [each.service,
    each.servicePublishingStrategy.type])
  say: On Azure without workload identities, OAuthServer must be published as a Route. Change its entry in services.
  covers: [re9a5d28]
capabilities-on-or-off:
  rule: >-
    !sets.intersects(self.?enabled.orValue([]), self.?disabled.orValue([]))
  say: A capability is both enabled and disabled. Remove it from one list.
  covers: [r3a29421]
console-needs-ingress:
  rule: >-
    "Console" in self || !("Ingress" in self)
  say: The console needs Ingress. Disable Console too.
  covers: [radfb395]
label-keys:
  rule: >-
    self.all(key,
    key.matches(r"\A([a-z\d]([-a-z\d]*[a-z\d])?(\.[a-z\d]([-a-z\d]*[a-z\d])?)*/)?[[:alnum:]]([-\w.]{0,61}[[:alnum:]])?\z"))
  say: One of these is not a label key. Write a name of at most 63 characters, after an optional domain and /.
  covers: [r2c045a0]
snapshot-url:
  rule: self == [] || ["https://", "s3://"].exists(start, self[0].startsWith(start))
  say: A snapshot is fetched from an https or s3 address. Write one.
  covers: [ra31d1bf]
azure-subnet-id:
  rule: >-
    self.matches(r"\A/subscriptions/[^/]*/resourceGroups/[^/]*/providers/Microsoft.Network/virtualNetworks/[^/]*/subnets/[^/]*\z")
  say: >-
    This is not a subnet's id. Write
    /subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Network/virtualNetworks/NETWORK/subnets/NAME.
  covers: [rf2e9a56]
marketplace-image-whole:
  rule: >-
    [has(self.offer), has(self.sku), has(self.version)].all(isGiven, isGiven == has(self.publisher))
  say: A marketplace image needs publisher, offer, sku and version together. Give all four, or none.
  covers: [r4929a4e]
azure-group-name:
  rule: self.matches(r"\A([^/]*/){4}[^/]*[-\w().]")
  say: The resource group's name in this id is not valid. Use letters, digits and the signs - _ . and brackets.
  covers: [r4466386]
azure-group-ending:
  rule: self.matches(r"\A([^/]*/){4}([^/]*[^/.])?(/|\z)")
  say: The resource group's name in this id ends in a dot. Correct it.
  covers: [r768cfa5]
azure-network-name:
  rule: self.matches(r"\A([^/]*/){8}[^/]*[-\w.]{2}")
  say: The network's name in this id is not valid. Use 2 to 64 letters, digits, dashes, underscores and dots.
  covers: [ra55686c]
azure-network-ending:
  rule: self.matches(r"\A([^/]*/){8}([^/]*[^-/.])?(/|\z)")
  say: The network's name in this id ends in a dot or a dash. Correct it.
  covers: [r9a87309]
azure-subnet-name:
  rule: self.matches(r"\A([^/]*/){10}[^/]*[[:alnum:]]")
  say: The subnet's name in this id is not valid. Start it with a letter or a digit.
  covers: [r9e8b55c]
azure-subnet-ending:
  rule: self.matches(r"\A([^/]*/){10}([^/]*[^-/.])?(/|\z)")
  say: The subnet's name in this id ends in a dot or a dash. Correct it.
  covers: [rd7b8a47]
azure-encryption-set-id:
  rule: >-
    self.matches(r"\A/subscriptions/[^/]*/resourceGroups/[^/]*/providers/Microsoft.Compute/diskEncryptionSets/[^/]*\z")
  say: >-
    This is not the id of a disk encryption set. Write
    /subscriptions/ID/resourceGroups/GROUP/providers/Microsoft.Compute/diskEncryptionSets/NAME.
  covers: [r4e8ebfd]
azure-encryption-set-name:
  rule: self.matches(r"\A([^/]*/){8}[^/]*[-\w]")
  say: The set's name in this id is not valid. Use letters, digits, dashes and underscores.
  covers: [r66802a4]
azure-subscription:
  rule: self.matches(r"\A([^/]*/){2}\{?[[:xdigit:]]{8}(-[[:xdigit:]]{4}){4}[[:xdigit:]]{8}\}?(/|\z)")
  say: The subscription in this id is not a UUID. Copy it again.
  covers: [ra9cd004]
gcp-cloud-controller-account:
  rule: >-
    [self.workloadIdentity.serviceAccountsEmails.cloudController].all(address, address.endsWith(["@", self.project,
    ".iam.gserviceaccount.com"].join()))
  say: >-
    The service account for cloudController belongs to another project. Use one that ends in
    @PROJECT.iam.gserviceaccount.com.
  covers: [rc26d303]
gcp-control-plane-account:
  rule: >-
    [self.workloadIdentity.serviceAccountsEmails.controlPlane].all(address, address.endsWith(["@", self.project,
    ".iam.gserviceaccount.com"].join()))
  say: >-
    The service account for controlPlane belongs to another project. Use one that ends in
    @PROJECT.iam.gserviceaccount.com.
  covers: [r5f7a9f2]
gcp-image-registry-account:
  rule: >-
    [self.workloadIdentity.serviceAccountsEmails.imageRegistry].all(address, address.endsWith(["@", self.project,
    ".iam.gserviceaccount.com"].join()))
  say: >-
    The service account for imageRegistry belongs to another project. Use one that ends in
    @PROJECT.iam.gserviceaccount.com.
  covers: [r556df2d]
gcp-network-account:
  rule: >-
    [self.workloadIdentity.serviceAccountsEmails.network].all(address, address.endsWith(["@", self.project,
    ".iam.gserviceaccount.com"].join()))
  say: >-
    The service account for network belongs to another project. Use one that ends in @PROJECT.iam.gserviceaccount.com.
  covers: [r7d9901f]
gcp-node-pool-account:
  rule: >-
    [self.workloadIdentity.serviceAccountsEmails.nodePool].all(address, address.endsWith(["@", self.project,
    ".iam.gserviceaccount.com"].join()))
  say: >-
    The service account for nodePool belongs to another project. Use one that ends in
    @PROJECT.iam.gserviceaccount.com.
  covers: [rf0e7ced]
gcp-storage-account:
  rule: >-
    [self.workloadIdentity.serviceAccountsEmails.storage].all(address, address.endsWith(["@", self.project,
    ".iam.gserviceaccount.com"].join()))
  say: >-
    The service account for storage belongs to another project. Use one that ends in @PROJECT.iam.gserviceaccount.com.
  covers: [re42e8b0]
resource-in-one-shard:
  rule: self.all(shard, shard.resources.all(each, size(self.filter(other, each in other.resources)) == 1))
  say: Two shards hold the same resource. Keep it in one.
  covers: [rad5a63d]
shards-stay:
  rule: sets.equivalent(self.map(each, each.name), oldSelf.map(each, each.name))
  say: Shards cannot be added, removed or renamed once the cluster exists. Keep the old ones.
  covers: [r28d5dad, ra9b789e]

# Machines and their images.
master-machine-role:
  rule: self[?"machine.openshift.io/cluster-api-machine-role"] == optional.of("master")
  say: >-
    A control plane machine needs the label machine.openshift.io/cluster-api-machine-role with the value master. Add
    it.
  covers: [rb57e6c8]
master-machine-type:
  rule: self[?"machine.openshift.io/cluster-api-machine-type"] == optional.of("master")
  say: >-
    A control plane machine needs the label machine.openshift.io/cluster-api-machine-type with the value master. Add
    it.
  covers: [r96c98b6]
named-for-its-pool:
  rule: self.spec.machineConfigPool.name in [self.metadata.name, oldSelf.?spec.machineConfigPool.name.orValue("")]
  say: A MachineOSConfig must have the name of its pool. Rename it.
  onCreate: true
  covers: [r19b5736]
domains-have-vcenters:
  rule: >-
    sets.contains(self.?vcenters.orValue([]).map(each, each.server), self.?failureDomains.orValue([]).map(each,
    each.server))
  say: A failure domain names a server that is not among the vcenters. Add it there.
  covers: [r538b9dd]

# Claims of an OIDC provider.
key-outside-kubernetes:
  rule: >-
    !self.matches(r"\A([^/]*\.)?kubernetes\.io(/|\z)")
  say: The domain kubernetes.io is reserved. Start the key with one of your own.
  covers: [r8d14ab1, r9c5f015]
key-outside-k8s:
  rule: >-
    !self.matches(r"\A([^/]*\.)?k8s\.io(/|\z)")
  say: The domain k8s.io is reserved. Start the key with one of your own.
  covers: [r7eb5bb7, rfbae4df]
key-outside-openshift:
  rule: >-
    !self.matches(r"\A([^/]*\.)?openshift\.io(/|\z)")
  say: The domain openshift.io is reserved. Start the key with one of your own.
  covers: [r7c415b5, r8f2de01]
key-domain:
  rule: format.dns1123Subdomain().validate(self.find("^[^/]*")) == optional.none()
  say: This key does not start with a domain. Write it like example.com/team.
  covers: [r3066185, rfde613e]
key-path:
  rule: self.matches(r"/.*[-\w/.~%!$&'()*+;=:]") && !self.matches("/.{257}")
  say: This key needs a path of at most 256 characters after its domain. Write it like example.com/team.
  covers: [r35470ed, r9c1d035]
distinct-claim-mappings:
  rule: >-
    self.all(source, source.mappings.all(mapping, size(self.filter(other, mapping.name in other.mappings.map(each,
    each.name))) < 2))
  say: Two sources map the same claim. Keep it in one.
  covers: [rc558d6d]
discovery-apart-from-issuer:
  rule: >-
    "" in [self.issuerURL, self.?discoveryURL.orValue("")] || self.issuerURL.find(r"\A.+[^/]") !=
    self.discoveryURL.find(r"\A.+[^/]")
  say: discoveryURL repeats issuerURL. Remove it, or give the address of the provider's discovery document.
  covers: [r312296d]

# Monitoring.
positive-quantity:
  rule: quantity(self).sign() == 1
  say: This is not a quantity above zero. Write it as text, like 500m or "2".
  covers: [r9bf80e8, rd0db29f]
request-within-limit:
  rule: >-
    !has(self.limit) || !has(self.request) || !quantity(self.limit).isLessThan(quantity(self.request))
  say: The limit is below the request, or one of them is not text. Raise the limit, and put plain numbers in quotes.
  covers: [r5cae8db]
star-alone:
  rule: size(self) == 1 || !("*" in self)
  say: A * stands for all labels. List it alone, or remove it.
  covers: [r70d08bf]
toleration-operators:
  rule: self.all(each, each.?operator.orValue("Equal") in ["Equal", "Exists"])
  say: A toleration has an unknown operator. Use Equal or Exists.
  covers: [r5a2824f]
toleration-effects:
  rule: self.all(each, each.?effect.orValue("") in ["", "NoExecute", "NoSchedule", "PreferNoSchedule"])
  say: A toleration has an unknown effect. Use NoExecute, NoSchedule or PreferNoSchedule, or leave it out.
  covers: [rbc0c441]
spread-actions:
  rule: self.all(each, each.whenUnsatisfiable in ["DoNotSchedule", "ScheduleAnyway"])
  say: A constraint has an unknown whenUnsatisfiable. Use DoNotSchedule or ScheduleAnyway.
  covers: [r7529362]
spread-skew:
  rule: >-
    !self.exists(each, each.maxSkew < 1)
  say: A constraint has a maxSkew below 1. Raise it.
  covers: [r2e2482f]
spread-domains:
  rule: >-
    self.all(each, each.?minDomains.optMap(count, count > 0 && each.whenUnsatisfiable == "DoNotSchedule").orValue(true))
  say: A constraint has a minDomains below 1, or without DoNotSchedule. Correct or remove it.
  covers: [r201309d, r6ebd58e]
shard-for-each-zone:
  rule: >-
    self.?shardingStrategy.mode != optional.of("Topology") ||
    [size(self.shardingStrategy.?topology.values.orValue([]))].all(count, count == 0 || count <=
    self.?shards.orValue(1))
  say: There are fewer shards than topology values. Raise shards, or remove values.
  covers: [r4988d84]
