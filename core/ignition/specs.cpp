// The fields of Ignition's specs 2 and 3, as data. Follows coreos/ignition, config/v*/types/.
#include "finding/phrase.h"
#include "ignition/shapebuilders.h"

#include <algorithm>

namespace slipway {
namespace {

using namespace shapes;

Shape always(const char *name)
{
    return {.name = name, .zero = Shape::Zero::IsWritten};
}

Shape nonZero(Shape shape)
{
    shape.zero = Shape::Zero::IsAbsent;
    return shape;
}

Shape repeatable(Shape shape)
{
    shape.allowsRepeats = true;
    return shape;
}

Shape sharingKeys(const char *keySpace, Shape shape)
{
    shape.keySpace = keySpace;
    return shape;
}

Shape verification()
{
    return object("verification", {text("hash")});
}

Fields resource(int compressionSince)
{
    return {text("source"), since(compressionSince, text("compression")), verification(),
            since(1, objects("httpHeaders", {"name"}, {always("name"), text("value")}))};
}

Shape timeouts()
{
    return object("timeouts", {integer("httpResponseHeaders"), integer("httpTotal")});
}

Shape nodes(const char *name, Fields fields)
{
    const Fields owner{integer("id"), text("name")};
    fields.insert(fields.begin(), {always("path"), flag("overwrite"), object("user", owner), object("group", owner)});
    return sharingKeys("path", objects(name, {"path"}, std::move(fields)));
}

Shape ignitionSection()
{
    return object("ignition",
                  {
                      always("version"),
                      object("config", {objects("merge", {"source"}, resource(1)), object("replace", resource(1))}),
                      since(1, object("proxy", {text("httpProxy"), text("httpsProxy"), texts("noProxy")})),
                      object("security", {object("tls", {objects("certificateAuthorities", {"source"}, resource(1))})}),
                      timeouts(),
                  });
}

Shape passwdSection()
{
    return object("passwd",
                  {
                      objects("groups", {"name"},
                              {always("name"), integer("gid"), text("passwordHash"), since(2, flag("shouldExist")),
                               flag("system")}),
                      objects("users", {"name"},
                              {always("name"), text("gecos"), texts("groups"), text("homeDir"), flag("noCreateHome"),
                               flag("noLogInit"), flag("noUserGroup"), text("passwordHash"), text("primaryGroup"),
                               texts("sshAuthorizedKeys"), text("shell"), since(2, flag("shouldExist")), flag("system"),
                               integer("uid")}),
                  });
}

Shape disks()
{
    const Fields partition{nonZero(integer("number")), text("label"),       text("guid"),
                           text("typeGuid"),           integer("sizeMiB"),  integer("startMiB"),
                           since(2, flag("resize")),   flag("shouldExist"), flag("wipePartitionEntry")};
    return objects("disks", {"device"},
                   {always("device"), flag("wipeTable"), objects("partitions", {"number", "label"}, partition)});
}

Shape luks()
{
    const Fields clevis{
        object("custom", {text("config"), flag("needsNetwork"), text("pin")}),
        objects("tang", {"url"}, {nonZero(text("url")), text("thumbprint"), since(4, text("advertisement"))}),
        integer("threshold"), flag("tpm2")};
    return objects("luks", {"name"},
                   {always("name"), text("device"), text("label"), text("uuid"), flag("wipeVolume"),
                    repeatable(texts("options")), since(4, texts("openOptions")), since(4, flag("discard")),
                    object("keyFile", resource(2)), object("clevis", clevis),
                    since(5, object("cex", {flag("enabled")}))});
}

Shape raid()
{
    return objects("raid", {"name"},
                   {always("name"), text("level"), texts("devices"), integer("spares"), repeatable(texts("options"))});
}

Shape storageSection()
{
    return object(
        "storage",
        {
            nodes("directories", {integer("mode")}),
            nodes("files",
                  {integer("mode"), object("contents", resource(0)), repeatable(objects("append", {}, resource(0)))}),
            nodes("links", {text("target"), flag("hard")}),
            disks(),
            objects("filesystems", {"device"},
                    {always("device"), text("format"), text("path"), text("label"), text("uuid"),
                     flag("wipeFilesystem"), repeatable(texts("options")),
                     since(1, repeatable(texts("mountOptions")))}),
            since(2, luks()),
            raid(),
        });
}

Shape units()
{
    return objects("units", {"name"},
                   {always("name"), flag("enabled"), flag("mask"), text("contents"),
                    objects("dropins", {"name"}, {always("name"), text("contents")})});
}

/// Few fields of spec 2 are pointers, so most zero values are lost in the conversion to spec 3.
Shape asInSpec2(Shape shape, std::initializer_list<Shape> added = {})
{
    static const QByteArrayList pointers{"enabled", "overwrite", "passwordHash",        "mode",  "id", "uid", "gid",
                                         "hash",    "httpTotal", "httpResponseHeaders", "target"};
    std::erase_if(shape.fields, [](const Shape &field) { return field.since > Version{3, 0}; });
    shape.fields.insert(shape.fields.end(), added);
    for (Shape &field : shape.fields)
        field = asInSpec2(field);
    shape.since = {};
    return shape.zero == Shape::Zero::IsAValue && !pointers.contains(shape.name) ? nonZero(shape) : shape;
}

/// Specs 2.0 and 2.1 are read with their own types, which lack the later fields.
Shape withSpec2History(Shape config)
{
    const auto cameWith = [&](int minor, const QByteArray &parentPath, const QByteArray &names) {
        Shape *parent = &config;
        for (const QByteArray &step : parentPath.split('.'))
            parent = &*std::ranges::find(parent->fields, step, &Shape::name);
        for (const QByteArray &name : names.split(' '))
            std::ranges::find(parent->fields, name, &Shape::name)->since = {2, minor};
    };
    cameWith(1, "ignition", "timeouts");
    cameWith(1, "passwd.users",
             "gecos groups homeDir noCreateHome noLogInit noUserGroup primaryGroup shell system uid");
    cameWith(1, "storage", "directories links");
    cameWith(1, "storage.files.group", "name");
    cameWith(1, "storage.files.user", "name");
    cameWith(1, "storage.filesystems.mount", "label options uuid wipeFilesystem");
    cameWith(1, "systemd.units", "enabled");
    cameWith(2, "ignition", "security");
    cameWith(2, "storage.directories", "overwrite");
    cameWith(2, "storage.files", "append overwrite");
    cameWith(2, "storage.links", "overwrite");
    cameWith(2, "storage.raid", "options");
    return config;
}

/// A user's `create` holds the settings that spec 2.1 moved up into the user.
Shape spec2Passwd()
{
    Shape passwd = passwdSection();
    std::ranges::find(passwd.fields, "users"_ba, &Shape::name)
        ->fields.push_back(
            object("create",
                   {text("gecos"), texts("groups"), text("homeDir"), flag("noCreateHome"), flag("noLogInit"),
                    flag("noUserGroup"), text("primaryGroup"), text("shell"), flag("system"), integer("uid")}));
    return passwd;
}

} // namespace

const Shape &spec3Shape()
{
    static const Shape shape = object("config",
                                      {
                                          ignitionSection(),
                                          since(3,
                                                object("kernelArguments",
                                                       {sharingKeys("argument", texts("shouldExist")),
                                                        sharingKeys("argument", texts("shouldNotExist"))})),
                                          passwdSection(),
                                          storageSection(),
                                          object("systemd", {units()}),
                                      });
    return shape;
}

const Shape &spec2Shape()
{
    const Fields reference{always("source"), verification()};
    const Fields mount{always("device"), text("format"),         text("label"),
                       text("uuid"),     flag("wipeFilesystem"), texts("options")};
    static const Shape shape = withSpec2History(asInSpec2(object(
        "config",
        {
            object(
                "ignition",
                {always("version"), object("config", {objects("append", {}, reference), object("replace", reference)}),
                 object("security", {object("tls", {objects("certificateAuthorities", {}, reference)})}), timeouts()}),
            object("networkd", {units()}),
            spec2Passwd(),
            object("storage",
                   {
                       nodes("directories", {text("filesystem"), integer("mode")}),
                       nodes("files",
                             {text("filesystem"), integer("mode"), flag("append"), object("contents", resource(0))}),
                       nodes("links", {text("filesystem"), text("target"), flag("hard")}),
                       disks(),
                       objects("filesystems", {}, {text("name"), text("path"), object("mount", mount)}),
                       raid(),
                   }),
            object("systemd", {asInSpec2(units(), {flag("enable")})}),
        })));
    return shape;
}

} // namespace slipway
