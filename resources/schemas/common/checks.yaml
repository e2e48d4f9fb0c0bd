# The conditions that the kinds name, in CEL, and what to say when one fails.

# A block that goes with one value of its neighbour.
approle-block:
  rule: has(self.appRole) == (self.type == "AppRole")
  say: The type AppRole needs an appRole block, and no other type may have one. Make the two agree.
automatic-block:
  rule: has(self.automatic) == (self.?mode.orValue("") == "Automatic")
  say: The mode Automatic needs an automatic block, and no other mode may have one. Make the two agree.
aws-block:
  rule: has(self.aws) == (self.?type.orValue("") == "AWS")
  say: The type AWS needs an aws block, and no other type may have one. Make the two agree.
kms-block:
  rule: has(self.kms) == (self.?type.orValue("") == "KMS")
  say: The type KMS needs a kms block, and no other type may have one. Make the two agree.
manual-block:
  rule: has(self.manual) == (self.?mode.orValue("") == "Manual")
  say: The mode Manual needs a manual block, and no other mode may have one. Make the two agree.
ocp-version-field:
  rule: has(self.ocpVersion) == (self.?mode.orValue("") == "OCPVersion")
  say: The mode OCPVersion needs ocpVersion, and no other mode may have it. Make the two agree.
partial-block:
  rule: has(self.partial) == (self.?mode.orValue("") == "Partial")
  say: The mode Partial needs a partial block, and no other mode may have one. Make the two agree.
reload-block:
  rule: has(self.reload) == (self.?type.orValue("") == "Reload")
  say: The type Reload needs reload.serviceName, and no other type may have a reload block. Make the two agree.
restart-block:
  rule: has(self.restart) == (self.?type.orValue("") == "Restart")
  say: The type Restart needs restart.serviceName, and no other type may have a restart block. Make the two agree.
rhcos-version-field:
  rule: has(self.rhcosVersion) == (self.?mode.orValue("") == "RHCOSVersion")
  say: The mode RHCOSVersion needs rhcosVersion, and no other mode may have it. Make the two agree.
vault-block:
  rule: has(self.vault) == (self.type == "Vault")
  say: The type Vault needs a vault block, and no other type may have one. Make the two agree.

# What an update may not do.
custom-stays:
  rule: self == oldSelf || oldSelf != "CustomNoUpgrade"
  say: The API server refuses any other set after CustomNoUpgrade. Keep it.
dev-preview-stays:
  rule: self == oldSelf || oldSelf != "DevPreviewNoUpgrade"
  say: The API server refuses any other set after DevPreviewNoUpgrade. Keep it.
tech-preview-stays:
  rule: self == oldSelf || oldSelf != "TechPreviewNoUpgrade"
  say: The API server refuses any other set after TechPreviewNoUpgrade. Keep it.
okd-stays:
  rule: '[oldSelf, self] != ["OKD", ""]'
  say: The API server refuses the Default set after OKD. Keep OKD.
feature-set-stays:
  rule: has(self.featureSet) || !has(oldSelf.featureSet)
  say: The API server refuses to drop featureSet once it is there, even if it is empty. Put the old line back.
tls-adherence-stays:
  rule: has(self.tlsAdherence) || !has(oldSelf.tlsAdherence)
  say: The API server refuses to drop tlsAdherence once it is there. Keep it, with any of its values.
generation-grows:
  rule: '!(self < oldSelf) || self == 0'
  say: This generation is lower than before. Raise it, or reset it to 0.

# Names, paths and addresses.
absolute-path:
  rule: self.startsWith("/") && size(self) > 1 && !self.matches(r"[^\w/.-]")
  say: This is not a plain absolute path. Start it with /, and use only letters, digits, dots, dashes and underscores.
aws-key-arn:
  rule: self.matches(r"\Aarn:aws:kms:[-a-z\d]+:\d{12}:key/[-a-f\d]+\z")
  say: This is not the ARN of a key. Write arn:aws:kms:REGION:ACCOUNT:key/ID, with 12 digits for the account.
aws-region:
  rule: self.split("-").all(word, word.matches(r"\A[a-z\d]+\z"))
  say: This is not an AWS region. Write it like us-east-1.
dotted-name:
  rule: self.split(".").all(part, part.matches(r"\A[a-z\d]([-a-z\d]*[a-z\d])?\z"))
  say: No object can have this name. Use lower-case letters, digits, and inner dashes and dots.
subdomain:
  rule: format.dns1123Subdomain().validate(self) == optional.none()
  say: This is not a valid name. Use lower-case letters, digits, and inner dashes and dots.
image-digest:
  rule: self.matches(r"\A[^@]*@sha256:[a-f\d]{64}\z")
  say: This image is not pinned. End it in @sha256 and a colon, followed by the 64 hex digits of its digest.
image-name:
  rule: self.matches(r"\A[-[:alnum:]]+(\.[-[:alnum:]]+)+(:\d{2,5})?(/[-\w.]+)+(@|\z)")
  say: This image's name is not complete. Write host.domain[:port]/path, with no scheme or tag.
kubelet-version:
  # The cluster takes any character between the numbers.
  rule: size(self) == 0 || self.matches(r"\A\d*(.\d*){2}\z")
  say: This is not a kubelet version. Write three numbers, such as 1.31.0, with no v before them.
ocp-version:
  rule: self.matches(r"\A\d+(\.\d+){2}\z")
  say: This is not an OpenShift version. Write three numbers, such as 4.20.1.
rhcos-version:
  rule: self.matches(r"\A(\d+\.){2}\d{8}(\d{4})?-\d+\z")
  say: This is not an RHCOS version. Write it like 9.6.20250523-0.
registry:
  rule: >-
    self.matches(r"\A\*(\.[[:alnum:]]+(-+[[:alnum:]]+)*)+\z")
    || self.matches(r"\A[[:alnum:]]+((\.|-+)[[:alnum:]]+)*(:\d+)?(/[a-z\d]+((\.|__?|-+)[a-z\d]+)*)*\z")
  say: This is not a registry. Write host[:port][/path] or *.domain, with no scheme, tag or digest.
unit-name:
  rule: self.matches(r"\A[-\w:.\\]+\..")
  say: This is not a unit's name. Write NAME.TYPE, with only letters, digits and the signs - _ . \ and colon.
unit-type:
  rule: >-
    ["automount", "device", "mount", "path", "scope", "service", "slice", "snapshot", "socket", "swap", "target",
    "timer"].exists(ending, self.endsWith("." + ending))
  say: This unit's name has no type. End it in .service, .timer, .mount or the like.
no-blank:
  rule: self.indexOf(" ") < 0
  say: This may not hold a blank. Remove it.
no-dot-segments:
  rule: '!sets.intersects(self.split("/"), [".", ".."])'
  say: This path may not have . or .. as a step. Write it out.
no-double-slash:
  rule: self.indexOf("//") < 0
  say: This path has two slashes in a row. Remove one.
no-final-slash:
  rule: '!self.matches(r"/\z")'
  say: This may not end in a slash. Remove it.
no-leading-slash:
  rule: self.indexOf("/") != 0
  say: This may not start with a slash. Remove it.
unreserved-characters:
  rule: self.matches(r"\A[-\w.~/]+\z")
  say: This path has a character that a URL would escape. Use only letters, digits and the signs - . _ ~ and /.
url:
  rule: isURL(self)
  say: This is not a URL. Write it like https://vault.example.com:8200.
url-https:
  rule: isURL(self) && "https" == url(self).getScheme()
  say: This address is not an https one. Start it with https://.
url-no-fragment:
  rule: '!self.matches(r"#.+\z")'
  say: This address may have no fragment. Remove the hash sign and what follows it.
url-no-path:
  rule: isURL(self) && url(self).getEscapedPath() in ["", "/"]
  say: This address may have no path. End it after the host and port.
url-no-query:
  rule: isURL(self) && size(url(self).getQuery()) == 0
  say: This address may have no query. Remove the question mark and what follows it.
url-no-user:
  rule: self.indexOf("@") < 0
  say: This address may name no user. Remove the @ and what stands before it.
vault-key-path:
  rule: self.matches(r"\A([-\w.~]+/)+keys/\w([-\w.]*\w)?\z")
  say: This is not the path of a transit key. Write MOUNT/keys/NAME.
vault-namespace:
  rule: '["audit", "auth", "cubbyhole", "identity", "root", "sys"].all(reserved, self != reserved)'
  say: Vault keeps this name for itself. Name one of your own namespaces.

# Lists and neighbours.
allow-or-block:
  rule: '!(has(self.allowedRegistries) && has(self.blockedRegistries))'
  say: allowedRegistries and blockedRegistries exclude each other. Keep one; an allow list blocks all the rest.
control-plane-selection:
  rule: self.selection.mode in ["All", "None"] || self.resource != "controlplanemachinesets"
  say: Control plane machine sets cannot be selected in part. Use the mode All or None.
distinct-paths:
  rule: self.all(store, size(self.filter(other, other.path == store.path)) == 1)
  say: Two of these stores have the same path. Keep one.
none-alone:
  rule: size(self) == 1 || self.all(action, action.type != "None")
  say: The action None cannot stand with others. Keep it alone, or remove it.
reboot-alone:
  rule: size(self) == 1 || self.all(action, action.type != "Reboot")
  say: The action Reboot cannot stand with others. Keep it alone, or remove it.
some-version:
  rule: self.?ocpVersion.or(self.?rhcosVersion).hasValue()
  say: No version is given. Add ocpVersion or rhcosVersion.

# The counts in a pool's status.
available-count:
  rule: self.availableMachineCount <= self.machineCount
  say: More machines are available than there are. Take the status from the cluster again.
ready-are-available:
  rule: self.readyMachineCount <= self.availableMachineCount
  say: More machines are ready than available. Take the status from the cluster again.
ready-count:
  rule: self.readyMachineCount <= self.machineCount
  say: More machines are ready than there are. Take the status from the cluster again.
unavailable-count:
  rule: self.unavailableMachineCount <= self.machineCount
  say: More machines are unavailable than there are. Take the status from the cluster again.
updated-count:
  rule: self.updatedMachineCount <= self.machineCount
  say: More machines are updated than there are. Take the status from the cluster again.

# While the cluster checks the age of boot images by itself, it must also be the one to update them.
skew-needs-boot-images:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic")
    || has(self.?spec.managedBootImages) || has(self.status.managedBootImagesStatus)
  say: The cluster checks boot images automatically, so it must manage them. Add spec.managedBootImages.
skew-needs-managers:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic")
    || self.?spec.managedBootImages.machineManagers != optional.of([])
  say: The cluster checks boot images automatically, so machineManagers cannot be empty. Add an entry, or first set
    bootImageSkewEnforcement to Manual or None.
skew-all-machine-sets:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic")
    || self.?spec.managedBootImages.machineManagers.optMap(managers, ["machine.openshift.io", "machinesets", "All"]
    in managers.map(each, [each.apiGroup, each.resource, each.selection.mode])).orValue(true)
  say: The cluster checks boot images automatically, so it must manage all machine sets. Select machinesets with the
    mode All, or first set bootImageSkewEnforcement to Manual or None.
skew-listed-machine-sets:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic")
    || [self.?spec.managedBootImages.machineManagers.orValue([]).map(each,
    [each.apiGroup, each.resource] == ["machine.openshift.io", "machinesets"], each.selection.mode)]
    .all(modes, modes == [] || "All" in modes)
  say: The cluster checks boot images automatically, so it must manage all machine sets. Give machinesets the mode
    All, or first set bootImageSkewEnforcement to Manual or None.
skew-status-all-machine-sets:
  rule: >-
    self.?status.bootImageSkewEnforcementStatus.mode != optional.of("Automatic")
    || self.status.?managedBootImagesStatus.machineManagers.optMap(managers,
    ["machine.openshift.io", "machinesets", "All"]
    in managers.map(each, [each.apiGroup, each.resource, each.selection.mode])).orValue(true)
  say: The status says that boot images are checked automatically, but not that all machine sets are managed. Take
    the status from the cluster again.
never-changes:
  rule: self == oldSelf
  say: This cannot be changed once the object exists. Keep the old value, or make a new object.
image-reference:
  rule: self.matches(r"\A\w\S+\z")
  say: This is not an image. Write it like registry.example.com/ocp-release:4.20.3-x86_64, with no blanks.
replicas-or-autoscaling:
  rule: '!has(self.replicas) || !has(self.autoScaling)'
  say: A NodePool takes replicas or autoScaling, not both. Remove one.
in-place-block:
  rule: '!has(self.inPlace) || self.upgradeType == "InPlace"'
  say: The block inPlace needs the upgradeType InPlace. Remove it, or change the type.
