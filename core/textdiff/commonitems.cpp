#include "textdiff/commonitems.h"

#include <QHash>

#include <algorithm>
#include <span>
#include <vector>

#include <dtl/dtl.hpp>

namespace slipway {
namespace {

using IndexPair = std::array<int, 2>;

/// This limit counts the items of both sides together.
constexpr int mostItemsToMatchExactly = 4000;

/// The items from `begin` up to `end` on each side.
struct ItemRange {
    IndexPair begin;
    IndexPair end;

    int size(size_t side) const { return end.at(side) - begin.at(side); }
    bool isLong() const { return size(0) + size(1) > mostItemsToMatchExactly; }
    bool hasBothSides() const { return size(0) > 0 && size(1) > 0; }
};

/// Returns the longest subsequence of the pairs in which the right indexes increase too.
Matches longestRisingRun(const Matches &pairs)
{
    std::vector<qsizetype> ends; // For each length, this holds the subsequence with the lowest last index.
    std::vector<qsizetype> previous;
    for (qsizetype index = 0; index < pairs.size(); ++index) {
        const auto end =
            std::ranges::lower_bound(ends, pairs[index][1], {}, [&](qsizetype other) { return pairs[other][1]; });
        previous.push_back(end == ends.begin() ? -1 : *std::prev(end));
        if (end == ends.end())
            ends.push_back(index);
        else
            *end = index;
    }
    Matches run;
    for (qsizetype index = ends.empty() ? -1 : ends.back(); index >= 0; index = previous[index])
        run.prepend(pairs[index]);
    return run;
}

class ItemMatcher
{
public:
    ItemMatcher(const QStringList &left, const QStringList &right)
        : m_items{left, right}
    {
    }

    Matches match()
    {
        matchRange({{0, 0}, {static_cast<int>(m_items[0].size()), static_cast<int>(m_items[1].size())}},
                   &ItemMatcher::cutAtUniqueItems);
        return m_matches;
    }

private:
    struct Occurrences {
        int id = 0;
        IndexPair count{};
        IndexPair last{};
    };

    QHash<QStringView, Occurrences> occurrencesIn(const ItemRange &range) const
    {
        QHash<QStringView, Occurrences> byItem;
        for (const size_t side : {0, 1}) {
            for (int index = range.begin.at(side); index < range.end.at(side); ++index) {
                Occurrences &found = byItem[m_items.at(side)[index]];
                found.id = found.id == 0 ? static_cast<int>(byItem.size()) : found.id;
                ++found.count.at(side);
                found.last.at(side) = index;
            }
        }
        return byItem;
    }

    void matchRange(const ItemRange &range, void (ItemMatcher::*cut)(const ItemRange &))
    {
        if (!range.isLong()) {
            matchExactly(range);
            return;
        }
        ItemRange middle = range;
        auto &[begin, end] = middle;
        for (; middle.hasBothSides() && m_items[0][begin[0]] == m_items[1][begin[1]]; ++begin[0], ++begin[1])
            m_matches.append(begin);
        while (middle.hasBothSides() && m_items[0][end[0] - 1] == m_items[1][end[1] - 1])
            end = {end[0] - 1, end[1] - 1};
        if (middle.isLong() && middle.hasBothSides())
            (this->*cut)(middle);
        else
            matchExactly(middle);
        for (; end != range.end; ++end[0], ++end[1])
            m_matches.append(end);
    }

    /// Splits the range at items that occur once on each side, as a patience diff does. They almost surely correspond.
    void cutAtUniqueItems(const ItemRange &range)
    {
        Matches unique;
        for (const Occurrences &found : occurrencesIn(range)) {
            if (found.count == IndexPair{1, 1})
                unique.append(found.last);
        }
        std::ranges::sort(unique);
        IndexPair begin = range.begin;
        for (const IndexPair &anchor : longestRisingRun(unique)) {
            matchRange({begin, anchor}, &ItemMatcher::cutInHalf);
            m_matches.append(anchor);
            begin = {anchor[0] + 1, anchor[1] + 1};
        }
        matchRange({begin, range.end}, &ItemMatcher::cutInHalf);
    }

    void cutInHalf(const ItemRange &range)
    {
        const IndexPair middle{range.begin[0] + range.size(0) / 2, range.begin[1] + range.size(1) / 2};
        matchRange({range.begin, middle}, &ItemMatcher::cutInHalf);
        matchRange({middle, range.end}, &ItemMatcher::cutInHalf);
    }

    void matchExactly(const ItemRange &range)
    {
        if (!range.hasBothSides())
            return;
        // An item that the other side lacks can never match. Leaving such items out makes unrelated texts quick to
        // compare.
        const QHash<QStringView, Occurrences> byItem = occurrencesIn(range);
        std::array<std::vector<int>, 2> ids;
        std::array<std::vector<int>, 2> indexes;
        for (const size_t side : {0, 1}) {
            for (int index = range.begin.at(side); index < range.end.at(side); ++index) {
                if (const Occurrences found = byItem[m_items.at(side)[index]]; found.count.at(1 - side) > 0) {
                    ids.at(side).push_back(found.id);
                    indexes.at(side).push_back(index);
                }
            }
        }
        dtl::Diff<int> diff(ids[0], ids[1]);
        diff.compose();
        std::array<size_t, 2> next{};
        for (const auto &[item, edit] : diff.getSes().getSequence()) {
            if (edit.type == dtl::SES_COMMON)
                m_matches.append({indexes[0][next[0]], indexes[1][next[1]]});
            next[0] += edit.type == dtl::SES_ADD ? 0 : 1;
            next[1] += edit.type == dtl::SES_DELETE ? 0 : 1;
        }
    }

    std::array<std::span<const QString>, 2> m_items;
    Matches m_matches;
};

} // namespace

Matches commonItems(const QStringList &left, const QStringList &right)
{
    return ItemMatcher(left, right).match();
}

} // namespace slipway
