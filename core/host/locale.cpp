#include "host/locale.h"

#include <QByteArrayView>

#ifdef Q_OS_LINUX
#include <clocale>

#include <langinfo.h>
#endif

namespace slipway {

void ensureUtf8Locale()
{
#ifdef Q_OS_LINUX
    if (!std::setlocale(LC_ALL, "") || QByteArrayView(nl_langinfo(CODESET)) != "UTF-8")
        qputenv("LC_ALL", "C.UTF-8");
#endif
}

} // namespace slipway
