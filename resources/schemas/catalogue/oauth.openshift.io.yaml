# Written by "slipway catalogue". Do not edit it.
ClusterRoleScopeRestriction:
  allowEscalation: {is: flag}
  namespaces: {is: list, items: {is: text}}
  roleNames: {is: list, items: {is: text}}
OAuthAccessToken:
  authorizeToken: {is: text}
  clientName: {is: text}
  expiresIn: {is: int}
  inactivityTimeoutSeconds: {is: int32}
  redirectURI: {is: text}
  refreshToken: {is: text}
  scopes: {is: list, items: {is: text}}
  userName: {is: text}
  userUID: {is: text}
OAuthAuthorizeToken:
  clientName: {is: text}
  codeChallenge: {is: text}
  codeChallengeMethod: {is: text}
  expiresIn: {is: int}
  redirectURI: {is: text}
  scopes: {is: list, items: {is: text}}
  state: {is: text}
  userName: {is: text}
  userUID: {is: text}
OAuthClient:
  accessTokenInactivityTimeoutSeconds: {is: int32}
  accessTokenMaxAgeSeconds: {is: int32}
  additionalSecrets: {is: list, items: {is: text}}
  grantMethod: {is: text}
  redirectURIs: {is: list, items: {is: text}}
  respondWithChallenges: {is: flag}
  scopeRestrictions: {is: list, of: ScopeRestriction, items: {}}
  secret: {is: text}
OAuthClientAuthorization:
  clientName: {is: text}
  scopes: {is: list, items: {is: text}}
  userName: {is: text}
  userUID: {is: text}
ScopeRestriction:
  clusterRole: {of: ClusterRoleScopeRestriction}
  literals: {is: list, items: {is: text}}
UserOAuthAccessToken:
  authorizeToken: {is: text}
  clientName: {is: text}
  expiresIn: {is: int}
  inactivityTimeoutSeconds: {is: int32}
  redirectURI: {is: text}
  refreshToken: {is: text}
  scopes: {is: list, items: {is: text}}
  userName: {is: text}
  userUID: {is: text}
