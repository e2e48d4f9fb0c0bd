#pragma once

#include "document/textedit.h"
#include "finding/finding.h"

#include <QHash>

#include <functional>

// What a finding may repeat of its file. Findings get published, so it is only what is known to be harmless.
namespace slipway {

/// What is known of the file that a finding is in.
struct FindingFile {
    enum class Type {
        Documents, ///< Each document may be a manifest or anything else.
        Configuration, ///< One document of a known form, such as install-config.yaml or a Butane file.
        Dump,
    };

    Type type = Type::Documents;
    QByteArray bytes;
    bool isAtCopiedSecret = false; ///< The finding is about a value that a build took from a Secret.
};

/// Takes credentials out of messages. The object and the field decide, so nearly no finding costs a look at its file.
class MessageMasker
{
public:
    explicit MessageMasker(std::function<FindingFile(const Place &)> fileAt);

    /// Masking twice changes nothing.
    void mask(Finding &finding);

private:
    bool isInPrivateField(const Place &place);
    bool isAboutPrivateValue(const Finding &finding);
    void maskStrayKey(Finding &finding);

    std::function<FindingFile(const Place &)> m_fileAt;
    QHash<QString, bool> m_isPrivateByField;
    QHash<QString, LineIndex> m_linesByFile;
};

/// As much of the finding's line as may be printed. It is empty if that is nothing.
QString shownSourceLine(const Finding &finding, const FindingFile &file);

} // namespace slipway
