#include "host/disk.h"
#include "support/sandbox.h"

#include <QDirListing>
#include <QRegularExpression>

namespace slipway {

class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderIncludesOnlyFromThoseAboveIt();
    void noTwoHeadersDefineOneType();
};

/// The order is the one that docs/architecture.md lists.
void LayersTest::aFolderIncludesOnlyFromThoseAboveIt()
{
    const QString root = pathInSource();
    const auto textOf = [](const QString &path) { return toText(readFile(path).value()); };
    QStringList layers;
    for (const auto &row : QRegularExpression(uR"(^\| `((?:core|ui)/\w+)/`)"_s, QRegularExpression::MultilineOption)
                               .globalMatch(textOf(root + u"/docs/architecture.md"_s)))
        layers.append(row.captured(1));
    const auto rankOf = [&](const QString &folder) { return layers.indexOf(QRegularExpression(u".*/"_s + folder)); };

    const QRegularExpression include(uR"(^#include "(\w+)/)"_s, QRegularExpression::MultilineOption);
    for (const QString &top : {u"/core"_s, u"/ui"_s}) {
        for (const auto &file : QDirListing(root + top, {u"*.h"_s, u"*.cpp"_s}, QDirListing::IteratorFlag::Recursive)) {
            const qsizetype own = rankOf(file.filePath().sliced(root.size()).section(u'/', 2, 2));
            QVERIFY2(own >= 0, qPrintable(file.filePath() + u" is in no layer"_s));
            for (const auto &match : include.globalMatch(textOf(file.filePath())))
                QVERIFY2(rankOf(match.captured(1)) <= own,
                         qPrintable(phrase(u"%1 includes from %2", file.filePath(), match.captured(1))));
        }
    }
}

/// The linker would silently give both types one set of inline functions.
void LayersTest::noTwoHeadersDefineOneType()
{
    const QRegularExpression definition(uR"(^(?:struct|class|enum class) (\w++)(?!;|::))"_s,
                                        QRegularExpression::MultilineOption);
    QSet<QString> names;
    for (const char *top : {"/core", "/ui", "/app"}) {
        for (const auto &file :
             QDirListing(pathInSource() + toText(top), {u"*.h"_s}, QDirListing::IteratorFlag::Recursive)) {
            for (const auto &match : definition.globalMatch(toText(readFile(file.filePath()).value()))) {
                QVERIFY2(!names.contains(match.captured(1)), qPrintable(match.captured(1)));
                names.insert(match.captured(1));
            }
        }
    }
    QVERIFY(names.contains(u"Cluster"_s));
}

const Registered<LayersTest> layersTest;

} // namespace slipway

#include "layerstest.moc"
