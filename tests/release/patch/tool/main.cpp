// make_patch_tool OLD NEW writes a patch to standard output.

#include "core/release/patch/make_patch.h"

#include <iostream>

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const auto summary =
        kiln::makePatch(QFile::decodeName(argv[1]), QFile::decodeName(argv[2]), [](QByteArrayView bytes) {
            std::cout.write(bytes.data(), bytes.size());
            return kiln::Result<void>();
        });
    if (!summary)
        std::cerr << summary.error().toString().toStdString() << '\n';
    return summary && std::cout.flush() ? 0 : 1;
}
