#include "ui/previews/picture/comparison.h"

#include "ui/previews/picture/picture_tools.h"
#include "ui/previews/picture/picture_view.h"
#include "ui/style/plain_text.h"

#include <QSlider>

namespace kiln::previews {
namespace {

constexpr int wipeSteps = 1000;

} // namespace

Comparison::Comparison(PictureTools &tools)
    : m_sides{new QComboBox, new QComboBox}, m_wipe(new QSlider(Qt::Horizontal)), m_gain(new QComboBox),
      m_verdict(new ElidedLabel({}, TextStyle::Muted)), m_view(new PictureView(tools)),
      m_subtraction([this](const auto &difference) { showDifference(*difference); })
{
    setObjectName("comparison");
    m_view->setAccessibleName(Tr::tr("Comparison"));
    m_sides[0]->setAccessibleName(Tr::tr("First picture"));
    m_sides[1]->setObjectName("secondPicture");
    m_sides[1]->setAccessibleName(Tr::tr("Second picture"));
    for (size_t side = 0; side < m_sides.size(); ++side) {
        m_sides[side]->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(m_sides[side], &QComboBox::textActivated, this, [this, side](const QString &title) {
            m_chosen[side] = title;
            compare();
        });
    }

    m_wipe->setAccessibleName(Tr::tr("Wipe"));
    m_wipe->setRange(0, wipeSteps);
    m_wipe->setSingleStep(wipeSteps / 50);
    m_wipe->setPageStep(wipeSteps / 5);
    m_wipe->setValue(wipeSteps / 2);
    connect(m_wipe, &QSlider::valueChanged, m_view, [this](int value) { m_view->setWipe(double(value) / wipeSteps); });
    connect(m_view, &PictureView::wipeDragged, m_wipe, [this](double at) { m_wipe->setValue(qRound(at * wipeSteps)); });

    m_gain->setAccessibleName(Tr::tr("How much differences are amplified"));
    m_gain->setToolTip(m_gain->accessibleName());
    for (const int gain : {1, 4, 16, 64})
        m_gain->addItem(u"× %1"_s.arg(gain), gain);
    m_gain->setCurrentIndex(m_gain->findData(tools.look().gain));
    connect(m_gain, &QComboBox::activated, &tools, [this, &tools] { tools.setGain(m_gain->currentData().toInt()); });
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignCenter);

    auto *header = new QHBoxLayout;
    header->addWidget(m_sides[0]);
    header->addWidget(m_wipe, 1);
    header->addWidget(m_verdict, 1);
    header->addWidget(m_gain);
    header->addWidget(m_sides[1]);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(header);
    layout->addWidget(m_view, 1);
}

void Comparison::setMode(CompareMode mode)
{
    m_mode = mode;
    m_wipe->setVisible(mode == CompareMode::Wipe);
    m_gain->setVisible(mode == CompareMode::Difference);
    m_verdict->setVisible(mode == CompareMode::Difference);
    compare();
}

void Comparison::setCandidates(const QList<Shown> &pictures)
{
    m_candidates = pictures;
    QStringList titles;
    std::ranges::transform(pictures, std::back_inserter(titles), &Shown::title);
    const std::array<qsizetype, 2> usual{0, std::max<qsizetype>(leadingCard(pictures), 1)};
    for (size_t side = 0; side < m_sides.size(); ++side) {
        m_sides[side]->clear();
        m_sides[side]->addItems(titles);
        const qsizetype chosen = titles.indexOf(m_chosen[side]);
        m_sides[side]->setCurrentIndex(int(chosen < 0 ? usual[side] : chosen));
    }
    compare();
}

void Comparison::compare()
{
    const auto pictureOf = [this](const QComboBox *side) {
        const bool isNeeded = m_mode != CompareMode::SideBySide;
        return isNeeded ? std::static_pointer_cast<const Picture>(m_candidates.value(side->currentIndex()).content)
                        : nullptr;
    };
    const PicturePtr first = pictureOf(m_sides[0]);
    const PicturePtr second = pictureOf(m_sides[1]);
    if (const std::tuple wanted(first, second, m_mode); std::exchange(m_compared, wanted) == wanted)
        return;

    m_subtraction.abandon();
    m_verdict->clear();
    if (m_mode != CompareMode::Difference || !first || !second)
        return m_view->setPictures(first, second);
    m_view->setPictures(nullptr);
    m_subtraction.request([first, second] { return differenceOf(*first, *second); });
}

void Comparison::showDifference(const Difference &difference)
{
    m_view->setPictures(difference.picture);
    const QString &size = difference.picture->extent;
    m_verdict->setText(difference.largest == 0
                           ? Tr::tr("No difference at %1").arg(size)
                           : Tr::tr("Off by up to %1 of 255, at %2").arg(difference.largest).arg(size));
}

} // namespace kiln::previews
