#include "core/formats/image/astc.h"

#include "core/formats/blocks/astc/astc_encoder.h"

#include <astcenc.h>

#include <thread>

namespace kiln {
namespace {

using Context = std::unique_ptr<astcenc_context, decltype(&astcenc_context_free)>;

constexpr astcenc_swizzle unswizzled{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};

Result<void> check(astcenc_error status)
{
    if (status != ASTCENC_SUCCESS)
        return makeError(Tr::tr("The ASTC codec failed: %1.").arg(astcenc_get_error_string(status)));
    return {};
}

/// Making a context takes longer than a small image does, so each thread keeps its last few.
Result<astcenc_context *> contextFor(const Texture &texture, float effort, unsigned flags, int threads)
{
    constexpr size_t mostKept = 6;
    thread_local std::map<std::tuple<quint32, bool, float, unsigned, int>, Context> kept;
    const std::tuple key(texture.format.vulkan.linear, texture.srgb, effort, flags, threads);
    if (const auto found = kept.find(key); found != kept.end())
        return found->second.get();
    if (kept.size() == mostKept)
        kept.clear();

    astcenc_config config;
    KILN_TRY(check(astcenc_config_init(texture.srgb ? ASTCENC_PRF_LDR_SRGB : ASTCENC_PRF_LDR,
                                       unsigned(texture.format.block.width()), unsigned(texture.format.block.height()),
                                       1, effort, flags, &config)));
    // Making a context fills tables that all contexts share.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    astcenc_context *context = nullptr;
    KILN_TRY(check(astcenc_context_alloc(&config, unsigned(threads), &context)));
    kept.emplace(key, Context(context, astcenc_context_free));
    return context;
}

float effortOf(blocks::Quality quality)
{
    switch (quality) {
    case blocks::Quality::Fast:
        return ASTCENC_PRE_FASTEST;
    case blocks::Quality::Best:
        return ASTCENC_PRE_THOROUGH;
    default:
        return ASTCENC_PRE_MEDIUM;
    }
}

Result<void> compress(astcenc_context *context, const QImage &image, QByteArray &level, int threads)
{
    void *slice = const_cast<uchar *>(image.constBits());
    astcenc_image source{unsigned(image.width()), unsigned(image.height()), 1, ASTCENC_TYPE_U8, &slice};
    const std::span target(reinterpret_cast<uint8_t *>(level.data()), size_t(level.size()));
    const auto work = [&](unsigned thread) {
        return astcenc_compress_image(context, &source, &unswizzled, target.data(), target.size(), thread);
    };
    // The library fails only on its arguments, which are the same for every thread.
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.emplace_back(work, unsigned(thread));
    return check(work(0));
}

} // namespace

Result<QByteArray> encodeAstc(const Texture &texture, const QImage &image, blocks::Quality quality, int threads)
{
    constexpr qint64 bytesWorthAThread = 4096;
    threads = std::max(threads, 1);
    const QSize block = texture.format.block;
    if (quality != blocks::Quality::Best && blocks::astc::canEncode(block.width(), block.height())) {
        return QByteArrayView(blocks::astc::encode(block.width(), quality,
                                                   {image.constBits(), size_t(image.sizeInBytes())}, image.width(),
                                                   image.height(), threads))
            .toByteArray();
    }
    const auto context = contextFor(texture, effortOf(quality), ASTCENC_FLG_SELF_DECOMPRESS_ONLY, threads);
    KILN_TRY(context);
    QByteArray level(texture.format.levelBytes(image.size()), Qt::Uninitialized);
    KILN_TRY(compress(*context, image, level, int(std::min<qint64>(level.size() / bytesWorthAThread, threads))));
    KILN_TRY(check(astcenc_compress_reset(*context)));
    return level;
}

Result<QImage> decodeAstc(const Texture &texture, std::span<const uint8_t> blocks, QSize size)
{
    const auto context = contextFor(texture, ASTCENC_PRE_FASTEST, ASTCENC_FLG_DECOMPRESS_ONLY, 1);
    KILN_TRY(context);
    QImage image(size, QImage::Format_RGBA8888);
    if (image.isNull())
        return check(ASTCENC_ERR_OUT_OF_MEM).error();
    void *slice = image.bits();
    astcenc_image target{unsigned(image.width()), unsigned(image.height()), 1, ASTCENC_TYPE_U8, &slice};
    KILN_TRY(check(astcenc_decompress_image(*context, blocks.data(), blocks.size(), &target, &unswizzled, 0)));
    KILN_TRY(check(astcenc_decompress_reset(*context)));
    return image;
}

} // namespace kiln
