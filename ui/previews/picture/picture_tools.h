#pragma once

#include "ui/previews/picture/comparison.h"
#include "ui/previews/picture/picture_painter.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kiln::previews {

/// Shows textures, atlases, maps and fonts, with one zoom, one pan and one probed place for all their views.
class PictureTools : public Previewer
{
    Q_OBJECT

public:
    explicit PictureTools(ViewOptions &options);

    [[nodiscard]] QWidget *makeView(const ContentPtr &content) override;
    void reset() override;

    /// For the panel to place and own. It stands in for the cards while isComparing().
    [[nodiscard]] QWidget *comparison() const { return m_comparison; }
    [[nodiscard]] bool isComparing() const;
    /// For the panel to place and own. It shows itself for a font's sample.
    [[nodiscard]] QWidget *sampleField() const { return m_sampleField; }

    [[nodiscard]] const Look &look() const { return m_look; }
    [[nodiscard]] bool showsRegions() const { return m_regions->isChecked(); }
    /// Milliseconds of animation so far, for all views alike.
    [[nodiscard]] qint64 playTime() const { return m_playTime; }
    /// The place whose values the views show.
    [[nodiscard]] std::optional<QPointF> probe() const { return m_probe; }
    void setProbe(std::optional<QPointF> place);
    void setGain(int gain);
    void pan(QPointF distance);
    /// `anchor` stays where it is in the views.
    void zoomBy(double factor, QPointF anchor);
    void fit();

Q_SIGNALS:
    void modeChanged();
    void played();

protected:
    void fitTo(const QList<Shown> &shown) override;

private:
    void addModes();
    void addPlaying();
    void runClock();
    void addLookTools();
    void addZoomTools();
    [[nodiscard]] QWidget *makeSampleField();
    QAction *addToggle(const QString &name, const QString &text, bool isOn);
    void showActualSize();
    void chooseOutlook();

    Look m_look;
    std::optional<QPointF> m_probe;
    CompareMode m_mode = CompareMode::SideBySide;
    QActionGroup *m_modes = nullptr;
    Choice *m_mipmap = nullptr;
    QAction *m_regions = nullptr;
    QAction *m_lookAround = nullptr;
    QList<QAction *> m_forFlat; ///< Of no use while looking around.
    QAction *m_play = nullptr;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
    qint64 m_playTime = 0;
    Comparison *m_comparison;
    QWidget *m_sampleField;
};

} // namespace kiln::previews
