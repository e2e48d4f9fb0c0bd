#pragma once

#include <QByteArrayView>

namespace slipway {

/// An API group and a kind. The group matters: there are two kinds called Node, and two called Network.
struct Kind {
    QByteArrayView group;
    QByteArrayView name;

    bool operator==(const Kind &) const = default;
};

} // namespace slipway
