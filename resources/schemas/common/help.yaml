# Help for fields that several kinds have, by the end of their path.
spec: What you ask for.
status: What the cluster reports. The API server ignores it in a manifest.
name: The name of the object that is meant.
machineConfigPoolSelector: The pools to change, by the labels of the MachineConfigPool, not those of its nodes.
matchLabels: Labels that must all be there, with these values.
matchExpressions: Conditions on labels, which must all hold.
matchExpressions[].key: The label's key.
matchExpressions[].operator: In, NotIn, Exists or DoesNotExist.
matchExpressions[].values: The values for In and NotIn.
source: The registry or repository that pods name.
mirrors: The places to try first, in order.
mirrorSourcePolicy: Whether the source itself is tried when every mirror fails.
tlsSecurityProfile.type: A ready-made profile, or Custom for your own list.
old: Goes with the type Old, which allows TLS 1.0. Write {}.
intermediate: Goes with the type Intermediate, which allows TLS 1.2. Write {}.
modern: Goes with the type Modern, which allows only TLS 1.3. Write {}.
custom: Your own settings, for the type Custom.
ciphers: The ciphers to offer, by their OpenSSL names.
groups: The key exchange groups to offer.
minTLSVersion: The oldest TLS version to accept.
