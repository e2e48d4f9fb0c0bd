about: Mirrors for images that are pulled by tag.

fields:
  spec: {is: object, required: true}
  spec.imageTagMirrors: {is: list}
  spec.imageTagMirrors[]: {is: object}
  spec.imageTagMirrors[].mirrorSourcePolicy: {is: text, values: [NeverContactSource, AllowContactingSource]}
  spec.imageTagMirrors[].mirrors: {is: list, unique: true}
  spec.imageTagMirrors[].mirrors[]: {is: text, pattern: mirror}
  spec.imageTagMirrors[].source: {is: text, required: true, pattern: mirror-source}
  status: {is: object}

help:
  imageTagMirrors: Each entry sends pulls by tag from one source to its mirrors.
