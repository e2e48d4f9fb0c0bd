#include "machineconfig/generators/nodetexts.h"

#include "document/jsonwriter.h"

namespace slipway {

QByteArray kubeletLoggingText(qint64 level)
{
    return "[Service]\nEnvironment=\"KUBELET_LOG_LEVEL=" + QByteArray::number(level) + "\"\n";
}

QByteArray nodeSizingText(bool isAutomatic, const Value &reserved)
{
    const auto given = [&](const char *key, const char *otherwise) {
        return reserved[key].isZero() ? QByteArray(otherwise) : reserved[key].utf8();
    };
    return phrase(u"NODE_SIZING_ENABLED=%1\nSYSTEM_RESERVED_MEMORY=%2\nSYSTEM_RESERVED_CPU=%3\nSYSTEM_RESERVED_ES=%4\n",
                  isAutomatic ? "true" : "false", given("memory", "1Gi"), given("cpu", "500m"),
                  given("ephemeral-storage", "1Gi"))
        .toUtf8();
}

QByteArray tomlString(const QString &text)
{
    return toCompactJson(text);
}

QByteArray tomlStrings(const QStringList &texts)
{
    QByteArrayList parts;
    for (const QString &text : texts)
        parts.append(tomlString(text));
    return '[' + parts.join(", ") + ']';
}

GeneratedFile crioDropIn(QByteArrayView field, QByteArrayView key, QByteArrayView tomlValue, const Place &cause)
{
    return {phrase(u"/etc/crio/crio.conf.d/01-ctrcfg-%1", field),
            phrase(u"[crio]\n  [crio.runtime]\n    %1 = %2\n", key, tomlValue).toUtf8(), cause};
}

QByteArray storageConfText(const QByteArray &options)
{
    return QByteArray(R"([storage]
  driver = "overlay"
  runroot = "/run/containers/storage"
  graphroot = "/var/lib/containers/storage"
  [storage.options]
OPTIONS    force_mask = 0
    auto-userns-min-size = 0
    auto-userns-max-size = 0
    [storage.options.overlay]
      skip_mount_home = "true"
    [storage.options.pull_options]
      enable_partial_images = "false"
      ostree_repos = ""
      use_hard_links = "false"
)")
        .replace("OPTIONS", options);
}

QByteArray registriesHeader(const QStringList &searchRegistries, const MachineFacts &facts)
{
    return "unqualified-search-registries = " + tomlStrings(searchRegistries) + '\n'
        + facts.registriesSettings.join(u'\n').toUtf8() + '\n';
}

Value policyRequirement(const char *type)
{
    return Value::list({Value::map({{"type", type}})});
}

Value defaultPolicy()
{
    const Value accept = policyRequirement("insecureAcceptAnything");
    return withValueAt(Value::map({{"default", accept}}), {"transports", "docker-daemon", ""}, accept);
}

QByteArray policyText(const Value &policy)
{
    // Go's encoder escapes the characters that are special in HTML.
    return toIndentedJson(policy).replace('&', "\\u0026").replace('<', "\\u003c").replace('>', "\\u003e");
}

} // namespace slipway
