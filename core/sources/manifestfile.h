#pragma once

#include "document/reader.h"
#include "document/textedit.h"
#include "parallel/lazy.h"
#include "sources/object.h"
#include "sources/sourceroot.h"

#include <optional>

namespace slipway {

class InstallerFile;

/// How a file came into the workspace.
enum class Reached { Named, Found };

/// An entry or a file whose effect a build could not work out, such as a patch for a remote base.
struct UnbuiltInput {
    Place place;
    Value content;
    QByteArray kind; ///< The only kind that it can change, if that is known.
};

/// What one file holds, as far as that can be told from the file alone. Snapshots share it until its bytes change.
struct ManifestFile {
    enum class Role { Manifests, Settings, InstallConfig, AgentConfig, Kustomization, Butane };

    SourceFile source;
    Lazy<LineIndex> lines; ///< Of the text as UTF-8.
    Role role = Role::Manifests;
    Field document; ///< Of an install-config, an agent-config or a kustomization.
    std::shared_ptr<const InstallerFile> installer; ///< Of an install-config or an agent-config.
    Objects objects;
    Findings findings;
    qsizetype documentCount = 0; ///< With the unreadable ones. Each item of a list counts too, except in a dump.
    Weight aliased; ///< What aliases add to its objects.
    qint64 gunzipExcess = 0; ///< Of the files that its MachineConfigs embed.
    bool differsInKustomize = false; ///< Kustomize may read other objects from it.
    QList<UnbuiltInput> unbuilt; ///< Of a kustomization that was built only in part, or not at all.

    /// It should have given objects, and its findings say why it gave none.
    bool isLeftOut() const
    {
        return (role == Role::Manifests || role == Role::Butane) && objects.isEmpty() && !findings.isEmpty();
    }
};

using ManifestFilePtr = std::shared_ptr<const ManifestFile>;

/// Why no cluster would take the object: it lacks a type, or has a placeholder for its name, namespace or a label.
std::optional<Finding> reasonToLeaveOut(const Object &object);

/// A file of which only the text and its lines are wanted.
ManifestFile unparsedFile(const SourceFile &source);

ManifestFile readManifestFile(const SourceFile &source, Reached reached,
                              Object::Origin origin = Object::Origin::Manifest);

/// Reads a file as an agent-config, whatever it holds.
ManifestFile readAgentConfig(const SourceFile &source);

/// "InstallConfig" or "AgentConfig" for a file of the installer's, and else empty.
QString installerKindOf(const ManifestFile &file);

} // namespace slipway
