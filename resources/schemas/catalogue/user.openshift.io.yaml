# Written by "slipway catalogue". Do not edit it.
Group:
  users: {is: list, items: {is: text}}
Identity:
  extra: {entries: {is: text}}
  providerName: {is: text}
  providerUserName: {is: text}
  user: {of: core/ObjectReference, atomic: true}
User:
  fullName: {is: text}
  groups: {is: list, items: {is: text}}
  identities: {is: list, items: {is: text}}
UserIdentityMapping:
  identity: {of: core/ObjectReference, atomic: true}
  user: {of: core/ObjectReference, atomic: true}
