#pragma once

#include <QString>

#include <array>

// What a file's name, or a glance at its text, says about it. An extension matches in any case.
namespace slipway {

/// Kustomize takes these spellings only.
inline constexpr auto kustomizationNames =
    std::to_array<QStringView>({u"kustomization.yaml", u"kustomization.yml", u"Kustomization"});

QString withLowerCaseExtension(const QString &fileName);

/// Whether a file of this name is read when it is found in a folder.
bool isManifestName(const QString &fileName);
bool isSettingsName(const QString &fileName);
bool isKustomizationName(const QString &fileName);
bool isButaneName(const QString &fileName);
bool isArchiveName(const QString &fileName);
/// Such as "a.yaml.tmpl" or "a.j2": a file from which a tool makes another.
bool isTemplateName(const QString &fileName);
/// Such as "a.yaml.txt", as some editors and browsers save a file.
bool isManifestSavedAsText(const QString &fileName);

/// Whether the text has the keys of a manifest or a Butane file. It need not parse.
bool looksLikeManifest(const QByteArray &bytes);

} // namespace slipway
