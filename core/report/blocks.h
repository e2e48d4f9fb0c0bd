#pragma once

#include <QStringList>

#include <variant>

// A document for people, apart from its format. All its text is plain: the writers escape it.
namespace slipway {

enum class Emphasis { None, Code, Muted, Good, Warning, Error };

struct ReportText {
    QString text;
    Emphasis emphasis = Emphasis::None;
};

struct ReportHeading {
    int level = 2;
    QString text;
};

/// The answer in one line, before all else.
struct ReportVerdict {
    ReportText headline;
    QStringList details;
};

struct ReportList {
    QStringList items;
};

struct ReportTable {
    QStringList header;
    QList<QList<ReportText>> rows;
};

/// Each line starts with "+", "-", a blank, or "@" for a run that is left out.
struct ReportDiff {
    QString title;
    QString note;
    QStringList lines;
};

using ReportBlock = std::variant<ReportHeading, ReportVerdict, ReportText, ReportList, ReportTable, ReportDiff>;

struct Report {
    QString title;
    QList<ReportBlock> blocks;
};

/// GitHub's and GitLab's flavour, for a comment on a pull request.
QString toMarkdown(const Report &report);
/// One file that loads nothing and runs nothing.
QString toHtml(const Report &report);

} // namespace slipway
