#include "assist/assist.h"
#include "assist/choices.h"
#include "assist/cursor.h"
#include "assist/installerchoices.h"
#include "document/scalar.h"

#include <algorithm>

namespace slipway {
namespace {

struct Offer {
    Choices choices;
    bool areKeys = false;
};

Offer offerFor(const Review &review, const CursorWord &word, const QString &path)
{
    const Object object(word.head, {});
    const auto file = installerFileOf(review, path, word.head);
    if (word.role != CursorWord::Role::Value) {
        if (const Choices keys = file ? installerKeysAt(review, *file, word.path) : keysAt(review, object, word.path);
            !keys.isEmpty() || word.role == CursorWord::Role::Key)
            return {keys, true};
    }
    return {file ? installerValuesAt(review, *file, word.path) : valuesAt(review, object, word.path)};
}

QString insertionOf(const Choice &choice, bool isKey, const CursorWord &word)
{
    if (word.isQuoted || word.role == CursorWord::Role::Key)
        return choice.name;
    if (isKey)
        return choice.name + (choice.opensBlock ? u":"_s : u": "_s);
    const bool needsQuotes = choice.name.isEmpty() || !resolvePlainScalar(choice.name.toUtf8()).isString();
    return choice.isText && needsQuotes ? u'"' + choice.name + u'"' : choice.name;
}

} // namespace

Completions completionsAt(const Review &review, const QByteArray &utf8Text, Position position, const QString &path)
{
    const auto word = wordAt(utf8Text, position);
    if (!word)
        return {};
    const auto [choices, areKeys] = offerFor(review, *word, path);
    Completions completions{.prefixLength = static_cast<int>(word->prefix.size())};
    for (const Choice &choice : choices) {
        if (choice.name.contains(word->prefix, Qt::CaseInsensitive)
            && !(areKeys && word->siblings.contains(choice.name)))
            completions.items.append(
                {choice.name.isEmpty() ? u"\"\""_s : choice.name, choice.help, insertionOf(choice, areKeys, *word)});
    }
    std::ranges::stable_partition(completions.items, [&](const Completion &item) {
        return item.text.startsWith(word->prefix, Qt::CaseInsensitive);
    });
    return completions;
}

QString helpAt(const Review &review, const QByteArray &utf8Text, Position position, const QString &path)
{
    const auto word = wordAt(utf8Text, position);
    if (!word || word->text.isEmpty())
        return {};
    const Choices choices = offerFor(review, *word, path).choices;
    const auto found = std::ranges::find(choices, word->text, &Choice::name);
    return found == choices.end() ? QString() : found->help;
}

} // namespace slipway
