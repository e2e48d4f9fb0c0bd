#pragma once

#include "finding/finding.h"
#include "sources/object.h"

namespace slipway::acm {

/// Whether a template lacks what every object of its kind has, so that it can only be meant for one that exists.
bool isFragment(const Object &object);
/// Whether it is such a template of a Policy. Admission never sees it as it stands.
bool isPolicyFragment(const Object &object);

/// Whether a template has no more than a name and a status, and so changes nothing in an object that exists.
bool onlyNamesObject(const Object &object);

/// Whether a finding about an object holds, whatever the fields are that a template leaves out.
bool holdsForFragment(const Finding &finding);

} // namespace slipway::acm
