#pragma once

#include "machineconfig/templatevalue.h"
#include "release/facts.h"

namespace slipway {

/// One path that a template writes on a node, or one of its extensions.
struct TemplatePart {
    enum class Type { File, Unit, DropIn, Extension };

    Type type = Type::File;
    QString name; ///< A file's path, or the name of the unit, drop-in or extension.
    QString unit; ///< Of a drop-in.
    int mode = 0;
    bool hasText = false;
    std::optional<bool> isEnabled;
    QStringList values; ///< Those that its text depends on.
    QStringList conditions; ///< The values that decide whether it exists or is enabled.
};

/// By node path, and an extension by its name.
using TemplateParts = QMap<QString, TemplatePart>;

/// What a template holds for a role, on the platform and with the settings that `values` tell.
TemplateParts partsOf(const ByRole<TemplateEntry> &entries, const QString &role, const TemplateValues &values,
                      const MachineFacts &facts);

/// The part's entry in an Ignition config, or an absent value.
Value entryOfPart(const Value &config, const TemplatePart &part);

/// The config with another entry for the part. An absent one removes it.
Value withEntryOfPart(const Value &config, const TemplatePart &part, const Value &entry);

} // namespace slipway
