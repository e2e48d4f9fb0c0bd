// Follows coreos/ignition, config/v3_5/types/: resource.go, url.go and path.go.
#include "ignition/checker.h"

#include "ignition/dataurl.h"

#include <QDir>
#include <QUrl>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct Scheme {
    QByteArrayView name;
    Version since;
};

constexpr std::array remoteSchemes{Scheme{"http", {}},   Scheme{"https", {}},  Scheme{"tftp", {2, 1}},
                                   Scheme{"s3", {2, 1}}, Scheme{"gs", {3, 2}}, Scheme{"arn", {3, 4}}};

QByteArray schemeOf(const QByteArray &url)
{
    return url.left(std::max<qsizetype>(url.indexOf(':'), 0)).toLower();
}

bool isWebUrl(const QByteArray &url)
{
    return schemeOf(url) == "http" || schemeOf(url) == "https";
}

void checkSource(const Field &source, IgnitionChecker &checker)
{
    const QByteArray scheme = schemeOf(source->utf8());
    const auto isKnown = [&](const Scheme &each) { return each.name == scheme && each.since <= checker.version; };
    if (scheme == "data") {
        if (const auto valid = checkDataUrl(source->utf8()); !valid)
            checker.refuse(source, u"This data URL is not valid: %1.", valid.error());
    } else if (std::ranges::none_of(remoteSchemes, isKnown) || !QUrl(source->toString()).isValid()) {
        checker.refuse(source, u"%1 is not a URL that Ignition reads. Give the contents as data:text/plain;base64,…",
                       quoted(source->toString()));
    }
}

bool isValidHash(const QByteArray &hash, Version version)
{
    const qsizetype digits = hash.size() - hash.indexOf('-') - 1;
    return (hash.startsWith("sha512-") && digits == 128)
        || (hash.startsWith("sha256-") && digits == 64 && version >= Version{3, 1});
}

} // namespace

void IgnitionChecker::checkPath(const Field &path)
{
    const QString text = path->toString();
    if (!text.startsWith(u'/'))
        refuse(path, u"The %1 %2 is not absolute. Start it with /.", path.key(), quoted(text));
    else if (QDir::cleanPath(text) != text || text.startsWith(u"//") || (text + u'/').contains(u"/../"))
        refuse(path, u"The %1 %2 is not clean. Write it without //, /./, /../ or a final slash.", path.key(),
               quoted(text));
}

void IgnitionChecker::checkResource(const Field &resource)
{
    if (!resource->exists())
        return;
    const Field source = resource["source"];
    if (!source->isZero())
        checkSource(source, *this);
    if (const Field compression = resource["compression"]; !compression->isZero() && compression->utf8() != "gzip")
        refuse(compression, u"Ignition knows no compression %1. Use gzip, or leave it out.",
               quoted(compression->toString()));

    const Field hash = resource["verification"]["hash"];
    if (hash->exists() && !source->exists())
        refuse(hash, u"There is a hash but no source to check. Add the source, or remove the hash.");
    else if (hash->exists() && !isValidHash(hash->utf8(), version))
        refuse(hash, u"This is not a hash. Write sha512- and 128 hex digits, or from version 3.1 sha256- and 64.");

    const Field headers = resource["httpHeaders"];
    if (headers->exists() && !isWebUrl(source->utf8()))
        refuse(headers, u"httpHeaders need an http or https source. Remove them.");
    for (const Field &header : headers.items()) {
        if (header["name"]->isZero() || header["value"].value() == Value(""))
            refuse(header, u"This header has an empty name or value. Fill it in.");
    }
}

void IgnitionChecker::checkWebUrl(const Field &url)
{
    if (!isWebUrl(url->utf8()))
        refuse(url, u"%1 is missing or is not a web address. Start it with http:// or https://.", url.key());
}

} // namespace slipway
