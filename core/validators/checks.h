#pragma once

#include "validators/submission.h"

// Each check is in the file of its kind. `validators.cpp` says which runs on what.
namespace slipway::validators {

// In kinds/: the validators that are built into OpenShift's API servers.
void checkApiServer(Submission &submission);
void checkAuthentication(Submission &submission);
void checkClusterResourceQuota(Submission &submission);
void checkDnsOperator(Submission &submission);
void checkKubeControllerManager(Submission &submission);
void checkNetworkConfig(Submission &submission);
void checkNodeConfig(Submission &submission);
void checkOAuth(Submission &submission);
void checkProjectConfig(Submission &submission);
void checkRoleBindingRestriction(Submission &submission);
void checkRoute(Submission &submission);
void checkScc(Submission &submission);
void checkScheduler(Submission &submission);
/// One item of an OAuth's `identityProviders`.
void checkIdentityProvider(const Input &provider);

// In policies/: what the admission policies of a cluster's own operators ask.
void guardBootImages(Submission &submission);
void guardControlPlaneBootImages(Submission &submission);
void guardDefaultNetwork(Submission &submission);
void guardEgressIpMark(Submission &submission);
void guardGatewayDefinitions(Submission &submission);
void guardOperatorNetworkPolicies(Submission &submission);
void guardPoolSelector(Submission &submission);
void guardPoolStream(Submission &submission);
void guardPrimaryNetwork(Submission &submission);
void guardServiceCidr(Submission &submission);

} // namespace slipway::validators
