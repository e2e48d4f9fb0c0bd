#pragma once

#include "finding/phrase.h"

// What the fuzzer runs. Beyond not crashing, each target holds its input to a promise, and fails with the broken one.
namespace slipway::fuzz {

Result<void> readManifests(const QByteArray &input);
/// The first line is the value to write, in flow style. Its length also picks the field, of the object that follows.
Result<void> editText(const QByteArray &input);
Result<void> readDataUrl(const QByteArray &input);
/// Each document is a config, and all are merged.
Result<void> mergeConfigs(const QByteArray &input);
Result<void> readUnitFile(const QByteArray &input);
Result<void> translateButaneFile(const QByteArray &input);
Result<void> runRule(const QByteArray &input);
/// The first line is a mutation, and the rest is a validation.
Result<void> runPolicies(const QByteArray &input);
/// One on each line, as are durations.
Result<void> readQuantities(const QByteArray &input);
Result<void> readSchedule(const QByteArray &input);
Result<void> readVersion(const QByteArray &input);
/// A selector and a mapping of labels, as two documents; also read as the text of an annotation.
Result<void> matchSelector(const QByteArray &input);
Result<void> readCpuSet(const QByteArray &input);
/// INI texts with a line of `---` between them, named p0, p1 and so on. The first is recommended.
Result<void> loadTunedProfiles(const QByteArray &input);
/// The value of a key in a Policy, and also the text of `object-templates-raw`.
Result<void> fillHubTemplate(const QByteArray &input);
/// An install-config, and perhaps an agent-config as a second document. The input's length picks the release.
Result<void> checkInstallerFiles(const QByteArray &input);
/// See `filesOf`. The folder `overlay` is built.
Result<void> buildOverlay(const QByteArray &input);
/// Two files: an object, and the operations on it.
Result<void> runJsonPatch(const QByteArray &input);
/// See `filesOf`.
Result<void> runEngines(const QByteArray &input);

enum class InputForm { Bytes, Yaml };

struct Target {
    QLatin1StringView name; ///< Also that of its folder in `inputs/`.
    Result<void> (*run)(const QByteArray &);
    InputForm form = InputForm::Bytes;
};

const QList<Target> &allTargets();

} // namespace slipway::fuzz
