#include "ui/previews/variants/card_loader.h"

#include "ui/previews/content/load_content.h"

namespace kiln::previews {
namespace {

using Loaded = CardLoader::Loaded;

Loaded contentFor(const ContentRequest &request, const QList<Loaded> &known, const std::atomic<bool> &cancel)
{
    for (const Loaded &earlier : known) {
        if (earlier.content && earlier.provenance.holdsFor(request))
            return {.content = earlier.content, .provenance = earlier.provenance};
    }
    Reading reading(request, &cancel);
    ContentPtr content = freedInBackground(loadContent(reading));
    return {.content = std::move(content), .provenance = reading.provenance()};
}

} // namespace

CardLoader::CardLoader(Receiver receiver)
    : m_receiver(std::move(receiver)), m_job([this](const auto &loaded) { take(*loaded); })
{}

CardLoader::~CardLoader()
{
    *m_cancel = true;
}

void CardLoader::load(const QList<Variant> &variants, const ViewOptions &options)
{
    m_job.abandon();
    *std::exchange(m_cancel, std::make_shared<std::atomic<bool>>()) = true;
    m_variants = variants;
    for (Variant &variant : m_variants)
        variant.request.options = options;
    m_known.resize(variants.size());
    if (!variants.isEmpty())
        loadCard(1 % variants.size());
}

void CardLoader::clear()
{
    load({}, {});
}

void CardLoader::loadCard(qsizetype card)
{
    m_job.request([card, variant = m_variants[card], known = m_known, cancel = m_cancel] {
        Loaded loaded = variant.hasContent() ? contentFor(variant.request, known, *cancel) : Loaded();
        loaded.card = card;
        if (variant.role == Variant::Role::Overridden)
            loaded.drift = editing::driftOf(variant.source, variant.genericSource,
                                            variant.row.built ? variant.row.built->madeAt : 0);
        return loaded;
    });
}

void CardLoader::take(const Loaded &loaded)
{
    m_known[loaded.card] = loaded;
    if (loaded.card > 0)
        loadCard((loaded.card + 1) % m_variants.size());
    m_receiver(loaded);
}

} // namespace kiln::previews
