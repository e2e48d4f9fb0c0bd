// libFuzzer's way in. It has the main function, and leaves `--target=NAME` to us.
#include "fuzz/mutation.h"
#include "fuzz/targets.h"

#include <algorithm>
#include <cstdio>

extern "C" size_t LLVMFuzzerMutate(char *data, size_t size, size_t capacity);

namespace {

using namespace slipway::fuzz;

const Target *chosenTarget = nullptr;

QByteArray mutatedByLibFuzzer(const QByteArray &bytes)
{
    constexpr qsizetype roomToGrow = 32;
    QByteArray buffer = bytes + QByteArray(roomToGrow, '\0');
    buffer.truncate(static_cast<qsizetype>(LLVMFuzzerMutate(buffer.data(), bytes.size(), buffer.size())));
    return buffer;
}

size_t copyInto(char *data, size_t capacity, const QByteArray &bytes)
{
    const size_t size = std::min<size_t>(bytes.size(), capacity);
    std::copy_n(bytes.constData(), size, data);
    return size;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    const QByteArrayList arguments(*argv, *argv + *argc);
    for (const Target &target : allTargets()) {
        if (arguments.contains(QByteArray("--target=").append(target.name)))
            chosenTarget = &target;
    }
    if (!chosenTarget) {
        std::fputs("Name a folder of tests/fuzz/inputs as --target=NAME.\n", stderr);
        std::exit(2);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    if (const auto held = chosenTarget->run(QByteArray(data, static_cast<qsizetype>(size))); !held)
        qFatal("Broken promise: %s", qUtf8Printable(held.error()));
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(char *data, size_t size, size_t capacity, unsigned seed)
{
    QRandomGenerator random(seed);
    if (chosenTarget->form == InputForm::Bytes || random.bounded(5) == 0)
        return LLVMFuzzerMutate(data, size, capacity);
    const QByteArray input(data, static_cast<qsizetype>(size));
    return copyInto(data, capacity, withValueMutated(input, random, mutatedByLibFuzzer));
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const char *one, size_t oneSize, const char *other, size_t otherSize,
                                            char *data, size_t capacity, unsigned seed)
{
    if (chosenTarget->form == InputForm::Bytes)
        return 0;
    QRandomGenerator random(seed);
    return copyInto(
        data, capacity,
        crossed({one, static_cast<qsizetype>(oneSize)}, {other, static_cast<qsizetype>(otherSize)}, random));
}
