#include "command.h"

#include "document/jsonwriter.h"
#include "document/yamlwriter.h"
#include "review/review.h"

namespace slipway {
namespace {

Outcome runConvert(const Invocation &invocation)
{
    return readCluster(invocation.request).transform([&](const ClusterPtr &cluster) {
        const ReportedFindings findings = finishFindings(readingFindings(*cluster, releaseOf(*cluster)), *cluster);
        Value::Items objects;
        for (const ObjectPtr &object : cluster->writtenObjects())
            objects.append(object->value);
        if (invocation.wantsJson) {
            invocation.out.writeBytes(
                toIndentedJson(Value::map({{"objects", Value::list(objects)}, {"findings", findingsAsJson(findings)}}))
                + '\n');
        } else {
            for (qsizetype index = 0; index < objects.size(); ++index)
                invocation.out.writeBytes((index > 0 ? "---\n" : "") + toCanonicalYaml(objects[index]));
            printFindings(invocation.err, findings, *cluster);
            if (!findings.isEmpty())
                printSummary(invocation.err, findings, *cluster);
        }
        return hasErrors(findings) ? ExitStatus::Errors : ExitStatus::Clean;
    });
}

} // namespace

Command convertCommand()
{
    return {u"convert"_s,
            u"Print every object as the API server would receive it"_s,
            {},
            {u"convert 99-worker-chrony.bu"_s, u"convert manifests -o json"_s},
            runConvert};
}

} // namespace slipway
