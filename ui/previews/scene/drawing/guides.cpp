#include "ui/previews/scene/drawing/guides.h"

#include "ui/previews/content/view_support.h"
#include "ui/style/theme.h"

#include <glm/geometric.hpp>

namespace kiln::previews {
namespace {

constexpr QColor selectionColor(0xf0, 0x7a, 0x38);
/// In a smaller view, labels would hide the model.
constexpr int smallestLabelledSide = 240;

class Projection
{
public:
    Projection(const Scene &scene, const Shot &shot) : view(scene, shot), m_size(shot.size) {}

    [[nodiscard]] QPointF operator()(glm::vec3 point) const
    {
        const glm::vec4 clip = view.toClip * glm::vec4(point, 1);
        return QPointF((1 + clip.x / clip.w) * m_size.width(), (1 - clip.y / clip.w) * m_size.height()) / 2;
    }

    /// A box's edge along an axis, unless it reaches behind the eye.
    [[nodiscard]] std::optional<QLineF> edge(const Bounds &box, int corner, int axis) const
    {
        const glm::vec3 from = box.corner(corner & ~(1 << axis)), to = box.corner(corner | 1 << axis);
        const auto isAhead = [this](glm::vec3 point) { return glm::dot(view.eye - point, view.back) > view.nearest; };
        return isAhead(from) && isAhead(to) ? std::optional(QLineF((*this)(from), (*this)(to))) : std::nullopt;
    }

    const Viewpoint view;

private:
    QSizeF m_size;
};

/// On top of everything, so that an entity can be found behind walls.
void paintSelection(QPainter &painter, const Projection &project, const Bounds &box)
{
    painter.setPen(QPen(selectionColor, box.min == box.max ? 7 : 1.5, Qt::SolidLine, Qt::RoundCap));
    for (int axis = 0; axis < 3; ++axis) {
        for (int corner = 0; corner < 8; ++corner) {
            if (const auto edge = project.edge(box, corner, axis); edge && !(corner >> axis & 1))
                painter.drawLine(*edge);
        }
    }
}

/// Width and depth along the bottom edges that face the eye, and height at the end of one of them.
void paintDimensions(QPainter &painter, const Projection &project, const Bounds &box, QSize size)
{
    constexpr double gap = 16, shortest = 24;
    const glm::vec3 toEye = project.view.eye - box.center();
    const int nearest = (toEye.x > 0 ? 1 : 0) | (toEye.z > 0 ? 4 : 0);
    const int outermost = nearest ^ (std::abs(toEye.z) > std::abs(toEye.x) ? 1 : 4);
    for (int axis = 0; axis < 3; ++axis) {
        auto edge = project.edge(box, axis == 1 ? outermost : nearest, axis);
        if (!edge || edge->length() < shortest)
            continue;
        const QLineF normal = edge->normalVector().unitVector();
        QPointF outwards(normal.dx(), normal.dy());
        if (QPointF::dotProduct(outwards, edge->center() - project(box.center())) < 0)
            outwards = -outwards;
        edge->translate(outwards * gap);
        painter.setPen(themeColor(Tone::Muted));
        painter.drawLine(*edge);
        for (const QPointF end : {edge->p1(), edge->p2()})
            painter.drawLine(end - outwards * 4, end + outwards * 4);
        QRect around(0, 0, 200, 60);
        const QPoint middle = edge->center().toPoint();
        around.moveCenter(
            {std::clamp(middle.x(), 32, size.width() - 32), std::clamp(middle.y(), 14, size.height() - 40)});
        paintChip(painter, around, Qt::AlignCenter, Tr::tr("%1 m").arg(lengthText(box.max[axis] - box.min[axis])));
    }
}

} // namespace

void paintGuides(QPainter &painter, const Scene &scene, const Shot &shot, const Bounds &selected)
{
    const Projection project(scene, shot);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (shot.showsGrid && scene.grid && std::min(shot.size.width(), shot.size.height()) >= smallestLabelledSide) {
        if (shot.pose.clip.isEmpty())
            paintDimensions(painter, project, scene.bounds, shot.size);
        paintChip(painter, {{}, shot.size}, Qt::AlignBottom | Qt::AlignLeft,
                  Tr::tr("A square is %1 m").arg(QLocale().toString(scene.gridStep)));
    }
    if (!selected.isEmpty())
        paintSelection(painter, project, selected);
    painter.restore();
}

} // namespace kiln::previews
