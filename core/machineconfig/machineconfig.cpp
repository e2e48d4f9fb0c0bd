#include "machineconfig/machineconfig.h"

#include "document/fix.h"
#include "ignition/config.h"

#include <array>

#include <QStringBuilder>

namespace slipway {
namespace {

constexpr std::array<std::pair<const char *, Value::Type>, 7> specTypes{{
    {"baseOSExtensionsContainerImage", Value::Type::String},
    {"config", Value::Type::Map},
    {"extensions", Value::Type::List},
    {"fips", Value::Type::Bool},
    {"kernelArguments", Value::Type::List},
    {"kernelType", Value::Type::String},
    {"osImageURL", Value::Type::String},
}};

Findings checkSpecTypes(const Field &spec)
{
    Findings errors;
    const auto check = [&](const Field &field, Value::Type type) {
        if (field->isSet() && field->type() != type)
            errors.append(wrongTypeFinding(Rule::MachineConfigFieldType, field, type));
    };
    check(spec, Value::Type::Map);
    for (const auto &[key, type] : specTypes) {
        const Field field = spec[key];
        check(field, type);
        for (const Field &item : type == Value::Type::List ? field.items() : QList<Field>())
            check(item, Value::Type::String);
    }
    return errors;
}

} // namespace

QString kubeletKeyCause(const QString &key)
{
    return nodePaths::kubeletConf % u'#' % key;
}

MachineConfig readMachineConfig(const ObjectPtr &object, MachineConfig::Maker maker, const Release &release)
{
    const MachineFacts &facts = release.machines();
    const Field spec = object->spec();
    MachineConfig config{.name = object->name,
                         .maker = maker,
                         .manifest = object->field(),
                         .object = object,
                         .findings = checkSpecTypes(spec)};
    if (!config.findings.isEmpty())
        return config;

    if (const Field type = spec["kernelType"]; !type->isZero() && !facts.kernelTypes.contains(type->toString())) {
        const Finding unknown(
            Rule::MachineConfigKernelType, type.place(),
            phrase(u"There is no kernel type %1. Use %2.", quoted(type->toString()), alternatives(facts.kernelTypes)));
        config.findings.append(unknown.withFix(nearestValueFix(type->toString(), facts.kernelTypes)));
    }
    // Upstream looks at the extensions only where there is a config.
    if (!spec["config"]->isSet())
        return config;
    for (const Field &extension : spec["extensions"].items()) {
        if (!facts.extensions.contains(extension->toString())) {
            const Finding unknown(Rule::MachineConfigExtension, extension.place(),
                                  phrase(u"OpenShift %1 has no extension %2. Use %3.", release.version.toString(),
                                         quoted(extension->toString()), alternatives(facts.extensions)));
            config.findings.append(unknown.withFix(nearestValueFix(extension->toString(), facts.extensions)));
        }
    }
    const IgnitionConfig ignition =
        readIgnition(spec["config"], {facts.ignitionVersions, release.behaviours.masksOldIgnitionModes});
    config.ignition = ignition.config;
    config.findings += ignition.findings;
    return config;
}

Value machineConfigManifest(const QString &name, const QString &role, const Value &spec)
{
    return Value::map({
        {"apiVersion", "machineconfiguration.openshift.io/v1"},
        {"kind", "MachineConfig"},
        {"metadata",
         Value::map({{"name", name}, {"labels", role.isEmpty() ? Value() : Value::map({{labels::role, role}})}})},
        {"spec", spec},
    });
}

bool isOperatorsOwn(const Object &machineConfig)
{
    return machineConfig.annotation(annotations::generatedBy).exists();
}

} // namespace slipway
