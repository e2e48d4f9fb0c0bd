#pragma once

#include "cluster/cluster.h"

namespace slipway {

class Pilot;

/// A digit in a manifest that can be any from 1 to 7, each with another meaning.
struct EditableDigit {
    QString subject; ///< Such as "Node label".
    Place place;
};

/// For each subject that the workspace has, so many digits, from files that lie far apart. The subjects take turns.
QList<EditableDigit> editableDigitsIn(const Cluster &cluster, qsizetype countPerSubject);

/// Opens the file, selects the digit, and gives another one to type over it.
char selectDigit(Pilot &pilot, const Place &place);

/// Throws unless the edit of the file has changed an object, and added or removed none.
void requireChange(const Cluster &before, const Cluster &after, const QString &file);

} // namespace slipway
