#include "core/processors/copy/copy_processor.h"

namespace kiln {

ProcessorInfo CopyProcessor::declaration()
{
    const QStringList data{"json", "txt", "xml", "yaml", "yml", "toml", "ini", "ron", "plist", "bin", "bytes", "dat"};
    const QStringList scripts{"lua", "yarn", "wgsl", "spv", "wasm"};
    const QStringList art{"fnt", "skel", "riv", "dds", "ktx", "ktx2", "basis", "gif", "avif", "woff", "woff2"};
    const QStringList media{"m4a",  "aac", "mid",  "mod", "xm",  "it",  "s3m",
                            "bank", "bnk", "webm", "mp4", "ogv", "srt", "vtt"};
    return {.name = u"copy"_s,
            .version = 2,
            .summary = Tr::tr("Ships the file as it is. A ready-made font or sprite sheet takes its pages along."),
            .extensions = data + scripts + art + media,
            .keepsFiles = true,
            .icon = u"text"_s};
}

} // namespace kiln
