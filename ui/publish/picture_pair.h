#pragma once

#include "core/release/publish/review.h"
#include "ui/models/background.h"

#include <QImage>
#include <QWidget>

namespace kiln {

/// A texture as the last version has it, beside the same as the next will. Both are decoded from the
/// files that players get, off the GUI thread.
class PicturePair : public QWidget
{
    Q_OBJECT

public:
    struct Picture
    {
        QImage image;
        QString caption; ///< What it is, or why there is no image.
    };

    /// Before, and after.
    using Pictures = std::array<Picture, 2>;

    explicit PicturePair(QWidget *parent = nullptr);

    void showChange(const PackageReview &package, const ResourceReview &resource);
    [[nodiscard]] const Pictures &pictures() const { return m_pictures; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void take(const Pictures &pictures);

    Pictures m_pictures;
    LatestJob<Pictures> m_loader;
};

} // namespace kiln
