# Written by "slipway catalogue". Do not edit it.
SelfSubjectReview:
  status: {of: SelfSubjectReviewStatus}
SelfSubjectReviewStatus:
  userInfo: {of: UserInfo}
TokenReview:
  spec: {of: TokenReviewSpec, required: true}
  status: {of: TokenReviewStatus}
TokenReviewSpec:
  audiences: {is: list, items: {is: text}}
  token:
    - {in: 4.18-4.22, is: text}
    - {in: 5.0+, is: text, required: true}
TokenReviewStatus:
  audiences: {is: list, items: {is: text}}
  authenticated: {is: flag}
  error: {is: text}
  user: {of: UserInfo}
UserInfo:
  extra: {entries: {is: list, items: {is: text}}}
  groups: {is: list, items: {is: text}}
  uid: {is: text}
  username: {is: text}
