#include "schema/apitypes.h"

#include "document/datafile.h"
#include "host/disk.h"

#include <QHash>

#include <map>

namespace slipway {
namespace {

using SchemasByName = std::map<QByteArray, Schema>;

class ApiTypeReader
{
public:
    explicit ApiTypeReader(Value file)
        : m_file(std::move(file))
    {
    }

    SchemasByName readAll()
    {
        for (const Value::Member &member : m_file.members())
            named(member.key);
        return std::move(m_schemas);
    }

private:
    const Schema &named(const QByteArray &name)
    {
        if (const auto known = m_schemas.find(name); known != m_schemas.end())
            return known->second;
        const Value &definition = m_file[name];
        Q_ASSERT(definition.exists());
        return m_schemas.emplace(name, definition.isMap() ? readStruct(definition) : readType(definition.utf8()))
            .first->second;
    }

    Schema readStruct(const Value &fields)
    {
        Schema schema{.type = Schema::Type::Object};
        for (const auto &[key, text] : fields.members()) {
            if (key == "*")
                schema.keepsUnknownFields = true;
            else
                schema.properties.emplace_back(readType(text.utf8())).name = key;
        }
        return schema;
    }

    /// Reads a text such as "list of Container" or "int pointer = 30".
    Schema readType(const QByteArray &text)
    {
        using enum Schema::Type;
        static const QHash<QByteArray, Schema::Type> basicTypes{{"any", Any},
                                                                {"bool", Boolean},
                                                                {"int", Integer},
                                                                {"string", String},
                                                                {"intOrString", IntOrString},
                                                                {"quantity", Quantity},
                                                                {"list", Array},
                                                                {"map", Object}};
        const qsizetype equals = text.indexOf(" = ");
        const QByteArrayList words = (equals < 0 ? text : text.first(equals)).split(' ');
        Schema schema;
        if (const auto basic = basicTypes.constFind(words.first()); basic != basicTypes.cend()) {
            schema.type = *basic;
            schema.omitsZero = schema.type != Any && words.last() != "pointer";
        } else {
            schema = named(words.first());
        }
        if (words.value(1) == "of")
            (schema.type == Array ? schema.items : schema.mapValues) =
                std::make_shared<const Schema>(readType(words[2]));
        if (equals >= 0)
            schema.defaultValue = readDataFile(text.sliced(equals + 3));
        return schema;
    }

    Value m_file;
    SchemasByName m_schemas;
};

const SchemasByName &apiSchemas()
{
    static const SchemasByName schemas =
        ApiTypeReader(readDataFile(readFile(u":/schemas/common/apitypes.yaml"_s).value())).readAll();
    return schemas;
}

} // namespace

const Schema *apiKindSchema(const VersionedKind &kind)
{
    const auto found = apiSchemas().find(kind.apiVersion() + '/' + kind.kind.name.toByteArray());
    return found == apiSchemas().end() ? nullptr : &found->second;
}

const Schema &apiTypeSchema(const QByteArray &name)
{
    return apiSchemas().at(name);
}

} // namespace slipway
