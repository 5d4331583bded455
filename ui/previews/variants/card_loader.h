#pragma once

#include "core/sources/edits/overrides.h"
#include "ui/models/background.h"
#include "ui/previews/variants/variant.h"

namespace kiln::previews {

using editing::Drift;

/// Loads the cards' contents off the GUI thread, one after another and the source last. A content whose files
/// have not changed is given again, and platforms with equal results share one. GUI thread only.
class CardLoader
{
public:
    struct Loaded
    {
        qsizetype card = 0;
        ContentPtr content;
        Provenance provenance;
        Drift drift = Drift::None;
    };
    using Receiver = std::function<void(const Loaded &)>;

    explicit CardLoader(Receiver receiver);
    ~CardLoader();

    /// Nothing more arrives of an earlier call.
    void load(const QList<Variant> &variants, const ViewOptions &options);
    /// Stops, and lets go of the contents.
    void clear();
    [[nodiscard]] bool isIdle() const { return m_job.isIdle(); }

private:
    void loadCard(qsizetype card);
    void take(const Loaded &loaded);

    Receiver m_receiver;
    QList<Variant> m_variants;
    QList<Loaded> m_known;
    std::shared_ptr<std::atomic<bool>> m_cancel = std::make_shared<std::atomic<bool>>();
    LatestJob<Loaded> m_job;
};

} // namespace kiln::previews
