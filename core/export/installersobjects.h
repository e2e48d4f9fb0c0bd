#pragma once

#include "export/objects.h"
#include "installer/generated.h"

namespace slipway {

/// The objects that the installer writes too. A second copy stops the bootstrap, and a copy under the installer's own
/// file name drops its values. So such an object is left out, or takes that name and those values.
class InstallersObjects
{
public:
    explicit InstallersObjects(const Review &review, bool isAgentBased);

    /// A warning if the installer computes this object, so that it is left out.
    Findings checkNotComputed(const Object &object) const;
    /// The installer's file for the object, below its folder. Empty if it writes none.
    QString pathOf(const Object &object) const;
    /// Gives the object the installer's values that it lacks. The warnings tell of those, and of any that it replaces.
    Findings mergeInto(ExportedObject &exported) const;

private:
    const installer::GeneratedManifest *generatedLike(const Object &object) const;

    Field m_config;
    QList<installer::GeneratedManifest> m_generated;
};

} // namespace slipway
