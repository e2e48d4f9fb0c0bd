# Written by "slipway catalogue". Do not edit it.
CertificateSigningRequest:
  spec: {of: CertificateSigningRequestSpec, required: true}
  status: {of: CertificateSigningRequestStatus}
CertificateSigningRequestCondition:
  lastTransitionTime: {is: text, format: date-time}
  lastUpdateTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
CertificateSigningRequestSpec:
  expirationSeconds: {is: int32}
  extra: {entries: {is: list, items: {is: text}}}
  groups: {is: list, items: {is: text}}
  request: {is: text, required: true, format: byte}
  signerName: {is: text, required: true}
  uid: {is: text}
  usages: {is: list, items: {is: text, values: [any, cert sign, client auth, code signing, content commitment, crl sign, data encipherment, decipher only, digital signature, email protection, encipher only, ipsec end system, ipsec tunnel, ipsec user, key agreement, key encipherment, microsoft sgc, netscape sgc, ocsp signing, s/mime, server auth, signing, timestamping]}}
  username: {is: text}
CertificateSigningRequestStatus:
  certificate: {is: text, format: byte}
  conditions: {is: list, of: CertificateSigningRequestCondition, unique: [type], items: {}}
