// Follows machine-config-operator: pkg/controller/container-runtime-config/container_runtime_config_controller.go.
// It makes `99-POOL-generated-containerruntime`.
#include "machineconfig/generators/generators.h"

#include "kube/quantity.h"
#include "machineconfig/generators/nodetexts.h"
#include "machineconfig/generators/poolconfigs.h"

#include <QRegularExpression>

namespace slipway {
namespace {

constexpr PoolConfigKind runtimeConfigKind{kinds::containerRuntimeConfig, u"containerruntime",
                                           Rule::RuntimeConfigInvalid, Rule::RuntimeConfigNoPool,
                                           Rule::RuntimeConfigLimit};
constexpr qint64 fewestPids = 20;
constexpr qint64 smallestLogBytes = 8192;

/// Reads the settings of one ContainerRuntimeConfig, and gives its files in the operator's order.
class RuntimeFiles
{
public:
    RuntimeFiles(Field settings, const Generation &generation, Findings &findings)
        : m_settings(std::move(settings))
        , m_generation(generation)
        , m_findings(findings)
    {
    }

    QList<GeneratedFile> make()
    {
        if (!m_settings->isMap())
            refuse(m_settings, u"There is no containerRuntimeConfig to apply. Add it under spec."_s);
        addStorageConf();
        addChoice("logLevel", "log_level", u"fatal panic error warn info debug trace"_s.split(u' '));
        addPidsLimit();
        addLogSize();
        addChoice("defaultRuntime", "default_runtime", {u"crun"_s, u"runc"_s});
        if (const QStringList paths = storePaths("additionalArtifactStores"); !paths.isEmpty())
            addDropIn(m_settings["additionalArtifactStores"], "additional_artifact_stores", tomlStrings(paths));
        return m_files;
    }

private:
    void refuse(const Field &field, const QString &message)
    {
        m_findings.append({Rule::RuntimeConfigInvalid, field.place(), message});
    }
    void addDropIn(const Field &field, const char *key, const QByteArray &value)
    {
        m_files.append(crioDropIn(field.key(), key, value, field.place()));
    }

    Quantity quantity(const Field &field)
    {
        const auto parsed = Quantity::of(field.value());
        if (field->isSet() && !parsed)
            refuse(field, phrase(u"%1 is not a quantity. Write it like 8G or 50Mi.", field.key()));
        return parsed.value_or(Quantity());
    }

    QStringList storePaths(const char *key)
    {
        static const QRegularExpression pattern(uR"(\A(?!.*//)/[A-Za-z0-9/._-]+\z)"_s);
        QStringList paths;
        for (const Field &store :
             m_generation.release.behaviours.hasAdditionalStores ? m_settings[key].items() : QList<Field>()) {
            paths.append(store["path"]->toString());
            if (!pattern.match(paths.last()).hasMatch())
                refuse(store["path"],
                       phrase(u"%1 cannot be a store. Use an absolute path of letters, digits and /._-, without //.",
                              quoted(paths.last())));
        }
        return m_generation.gates.isOn(u"AdditionalStorageConfig"_s) ? paths : QStringList();
    }

    void addStorageConf()
    {
        const Field field = m_settings["overlaySize"];
        const Quantity size = quantity(field);
        if (size.isNegative())
            refuse(field, u"overlaySize cannot be negative. Use 0 for no limit."_s);
        const QStringList imageStores = storePaths("additionalImageStores");
        QStringList layerStores = storePaths("additionalLayerStores");
        for (QString &path : layerStores)
            path += u":ref";

        QByteArray options;
        if (!imageStores.isEmpty())
            options += "    additionalimagestores = " + tomlStrings(imageStores) + '\n';
        if (!layerStores.isEmpty())
            options += "    additionallayerstores = " + tomlStrings(layerStores) + '\n';
        if (!size.isZero())
            options += "    size = " + tomlString(size.toString()) + '\n';
        if (!options.isEmpty())
            m_files.append({u"/etc/containers/storage.conf"_s, storageConfText(options), field.place()});
    }

    void addChoice(const char *name, const char *key, const QStringList &choices)
    {
        const Field field = m_settings[name];
        if (choices.contains(field->toString()))
            addDropIn(field, key, tomlString(field->toString()));
        else if (!field->isZero())
            refuse(field,
                   phrase(u"CRI-O has no %1 %2. Use %3.", name, quoted(field->toString()), alternatives(choices)));
    }

    void addPidsLimit()
    {
        const Field field = m_settings["pidsLimit"];
        if (field->isInteger() && (field->isZero() || field->toInteger() >= fewestPids))
            addDropIn(field, "pids_limit", QByteArray::number(field->toInteger()));
        else if (field->isSet())
            refuse(field, phrase(u"The operator refuses this pidsLimit. Use 0, or a number from %1 up.", fewestPids));
    }

    void addLogSize()
    {
        const Field field = m_settings["logSizeMax"];
        const qint64 bytes = quantity(field).toInteger();
        if (bytes > 0 && bytes <= smallestLogBytes)
            refuse(field, u"logSizeMax must be above 8Ki. Use a size such as 50Mi, or -1 for no limit."_s);
        else if (bytes != 0)
            addDropIn(field, "log_size_max", QByteArray::number(bytes));
    }

    Field m_settings;
    const Generation &m_generation;
    Findings &m_findings;
    QList<GeneratedFile> m_files;
};

void generateRuntimeConfigs(Generation &generation)
{
    const auto make = [&](const Object &object, const Pool &pool, const QString &name, Findings &findings) {
        return generation.makeConfig(
            name, pool.name, RuntimeFiles(object.spec()["containerRuntimeConfig"], generation, findings).make());
    };
    generateForPools(runtimeConfigKind, make, generation);
}

} // namespace

extern const Generator runtimeGenerator{
    .title = u"CRI-O",
    .marker = u"-generated-containerruntime",
    .reads = {kinds::containerRuntimeConfig},
    .run = generateRuntimeConfigs,
};

} // namespace slipway
