// Follows kubernetes/apiserver, pkg/cel/environment/base.go and the libraries that it names. A library is open to new
// expressions one version after the one that brought it, so that a cluster can be rolled back.
#include "cel/declarations.h"

#include <QHash>

#include <algorithm>
#include <array>

namespace slipway::cel {
namespace {

/// A row reads "NAMES PARAMETERS RESULT". A method's name starts with a dot, and a semicolon parts the parameters.
/// A bar parts alternative names or types. In the result, = is the first parameter's type.
struct Library {
    Version since;
    QByteArrayView rows;
};

constexpr QByteArrayView languageRows = R"(
! bool bool
- int|double =
==|!= A;A bool
<|<=|>|>= int|uint|double;int|uint|double bool
<|<=|>|>= bool|string|bytes|duration|timestamp;= bool
+|-|*|/ int|uint|double;= =
% int|uint;= =
+ string|bytes|list<A>;= =
+|- duration|timestamp;duration =
+ duration;timestamp timestamp
- timestamp;timestamp duration
in A;list<A>|map<A,B> bool
@index list<A>;int A
@index map<A,B>;A B
@index optional<list<A>>;int optional<A>
@index optional<map<A,B>>;A optional<B>
@optionalIndex list<A>|optional<list<A>>;int optional<A>
@optionalIndex map<A,B>|optional<map<A,B>>;A optional<B>
@conditional bool;A;A A
@logical bool;bool bool
@present A bool
@pattern string string
size|.size string|bytes|list<A>|map<A,B> int
dyn A dyn
type A type
bool bool|string bool
int int|uint|double|string|duration|timestamp int
uint int|uint|double|string uint
double int|uint|double|string double
bytes bytes|string bytes
string bool|int|uint|double|string|bytes|duration|timestamp|IP|CIDR string
duration duration|string duration
timestamp timestamp|string|int timestamp
.contains|.startsWith|.endsWith|.matches|matches string;string bool
.getHours|.getMinutes|.getSeconds|.getMilliseconds duration|timestamp int
.getFullYear|.getMonth|.getDate|.getDayOfMonth|.getDayOfWeek|.getDayOfYear timestamp int
.getFullYear|.getMonth|.getDate|.getDayOfMonth|.getDayOfWeek|.getDayOfYear timestamp;string int
.getHours|.getMinutes|.getSeconds|.getMilliseconds timestamp;string int
optional.of|optional.ofNonZeroValue A optional<A>
optional.none - optional<A>
.hasValue optional<A> bool
.value optional<A> A
.or optional<A>;= =
.orValue optional<A>;A A
)";

constexpr QByteArrayView textAndListRows = R"(
.charAt|.substring string;int string
.substring string;int;int string
.indexOf|.lastIndexOf string;string int
.indexOf|.lastIndexOf string;string;int int
.lowerAscii|.upperAscii|.trim|strings.quote string string
.replace string;string;string string
.replace string;string;string;int string
.split|.findAll string;string list<string>
.split|.findAll string;string;int list<string>
.find string;string string
.format string;list<dyn> string
.join list<string> string
.join list<string>;string string
.indexOf|.lastIndexOf list<A>;A int
.isSorted list<int>|list<uint>|list<double>|list<bool>|list<string>|list<bytes>|list<duration>|list<timestamp> bool
.sum|.min|.max list<int> int
.sum|.min|.max list<uint> uint
.sum|.min|.max list<double> double
.sum|.min|.max list<duration> duration
.min|.max list<bool> bool
.min|.max list<string> string
.min|.max list<bytes> bytes
.min|.max list<timestamp> timestamp
sets.contains|sets.intersects|sets.equivalent list<A>;= bool
)";

constexpr QByteArrayView kubernetesRows = R"(
isURL|isIP|isCIDR|isQuantity|ip.isCanonical string bool
url string URL
.getScheme|.getHost|.getHostname|.getPort|.getEscapedPath URL string
.getQuery URL map<string,list<string>>
ip string IP
.family IP int
.isUnspecified|.isLoopback|.isLinkLocalMulticast|.isLinkLocalUnicast|.isGlobalUnicast IP bool
cidr string CIDR
.ip CIDR IP
.masked CIDR CIDR
.prefixLength CIDR int
.containsIP CIDR;string|IP bool
.containsCIDR CIDR;string|CIDR bool
quantity string Quantity
sign|.asInteger Quantity int
.isInteger Quantity bool
.asApproximateFloat Quantity double
.add|.sub Quantity;Quantity|int Quantity
.compareTo Quantity;= int
.isGreaterThan|.isLessThan Quantity;= bool
jsonpatch.escapeKey string string
.path Authorizer;string PathCheck
.group Authorizer;string GroupCheck
.serviceAccount Authorizer;string;string Authorizer
.resource GroupCheck;string ResourceCheck
.subresource|.namespace|.name ResourceCheck;string ResourceCheck
.check PathCheck|ResourceCheck;string Decision
.allowed|.errored Decision bool
.reason|.error Decision string
)";

constexpr QByteArrayView formatRows = R"(
format.dns1123Label|format.dns1123Subdomain|format.dns1035Label|format.qualifiedName|format.labelValue - Format
format.dns1123LabelPrefix|format.dns1123SubdomainPrefix|format.dns1035LabelPrefix - Format
format.uri|format.uuid|format.byte|format.date|format.datetime - Format
format.named string optional<Format>
.validate Format;string optional<list<string>>
.fieldSelector|.labelSelector ResourceCheck;string ResourceCheck
)";

constexpr QByteArrayView optionalListRows = R"(
.first|.last list<A> optional<A>
optional.unwrap|.unwrapOpt list<optional<A>> list<A>
)";

constexpr QByteArrayView versionRows = R"(
isSemver string bool
isSemver string;bool bool
semver string Semver
semver string;bool Semver
.major|.minor|.patch Semver int
.compareTo Semver;= int
.isGreaterThan|.isLessThan Semver;= bool
)";

constexpr QByteArrayView listRows = R"(
.slice list<A>;int;int =
.reverse|.distinct list<A> =
.sort list<int>|list<uint>|list<double>|list<bool>|list<string>|list<bytes>|list<duration>|list<timestamp> =
.flatten list<list<A>> list<A>
.flatten list<dyn>;int list<dyn>
lists.range int list<int>
)";

constexpr std::array libraries{
    Library{{}, languageRows},
    Library{{}, textAndListRows},
    Library{{}, kubernetesRows},
    Library{{1, 32}, formatRows},
    Library{twoVariablesSince, optionalListRows},
    Library{{1, 34}, versionRows},
    Library{listLibrarySince, listRows},
};

/// Every list of types that a row's parameters stand for.
QList<QList<Type>> parameterListsOf(const QByteArray &parameters)
{
    QList<QList<Type>> lists{QList<Type>()};
    for (const QByteArray &parameter : parameters == "-" ? QByteArrayList() : parameters.split(';')) {
        QList<QList<Type>> longer;
        for (const QList<Type> &start : std::as_const(lists)) {
            for (const QByteArray &type : parameter.split('|'))
                longer.append(start + QList{type == "=" ? start.first() : Type::parse(type)});
        }
        lists = longer;
    }
    return lists;
}

QList<Declaration> declarationsIn(const Library &library)
{
    QList<Declaration> declarations;
    for (const QByteArray &row : library.rows.trimmed().toByteArray().split('\n')) {
        const QByteArrayList words = row.split(' ');
        for (const QList<Type> &parameters : parameterListsOf(words[1])) {
            const Type result = words[2] == "=" ? parameters.first() : Type::parse(words[2]);
            for (const QByteArray &name : words[0].split('|')) {
                const bool isMethod = name.startsWith('.');
                declarations.append({name.sliced(isMethod ? 1 : 0), isMethod, parameters, result, library.since});
            }
        }
    }
    return declarations;
}

} // namespace

const QList<Declaration> &allDeclarations()
{
    static const QList<Declaration> declarations = [] {
        QList<Declaration> all;
        for (const Library &library : libraries)
            all += declarationsIn(library);
        return all;
    }();
    return declarations;
}

QList<const Declaration *> declarationsOf(const QByteArray &name)
{
    static const auto byName = [] {
        QHash<QByteArray, QList<const Declaration *>> index;
        for (const Declaration &declaration : allDeclarations())
            index[declaration.name].append(&declaration);
        return index;
    }();
    return byName.value(name);
}

bool isDeclared(const QByteArray &name, size_t arity)
{
    return std::ranges::any_of(declarationsOf(name), [arity](const Declaration *declaration) {
        return std::cmp_equal(declaration->parameters.size(), arity);
    });
}

} // namespace slipway::cel
