about: Mirrors for images that are pulled by digest.

fields:
  spec: {is: object, required: true}
  spec.imageDigestMirrors: {is: list}
  spec.imageDigestMirrors[]: {is: object}
  spec.imageDigestMirrors[].mirrorSourcePolicy: {is: text, values: [NeverContactSource, AllowContactingSource]}
  spec.imageDigestMirrors[].mirrors: {is: list, unique: true}
  spec.imageDigestMirrors[].mirrors[]: {is: text, pattern: mirror}
  spec.imageDigestMirrors[].source: {is: text, required: true, pattern: mirror-source}
  status: {is: object}

help:
  imageDigestMirrors: Each entry sends pulls by digest from one source to its mirrors.
