#include "tests/runtime/support/expectations.h"

#include <kiln/entity_tree.h>

#include <QMatrix4x4>

using namespace kiln::runtime;
using namespace kiln::test;

namespace {

std::string document(const std::string &entities)
{
    return R"({"format":"kiln-entities","version":1,"entities":[)"
           R"({"name":"world","parent":null,"location":[0,0,0],"orientation":null})"
           + entities + "]}";
}

std::string entity(const std::string &name, int parent, const std::string &rest)
{
    return R"(,{"name":")" + name + R"(","parent":)" + std::to_string(parent) + ',' + rest + '}';
}

QVector3D toQt(Vec3 v)
{
    return {v.x, v.y, v.z};
}

QMatrix4x4 toQt(const Transform &transform)
{
    return QMatrix4x4(transform.matrix().data()).transposed();
}

bool isNear(const QMatrix4x4 &a, const QMatrix4x4 &b)
{
    return std::equal(a.data(), a.data() + 16, b.data(), [](float x, float y) { return std::abs(x - y) < 1e-3f; });
}

const std::string unitBounds = R"(,"bounds":{"min":[-1,-1,-1],"max":[1,1,1]})";

} // namespace

class RuntimeEntityTreeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void loadsEveryField()
    {
        const auto tree = EntityTree::parse(
            document(entity("door", 0,
                            R"("type":"func_door","location":[4,0,2],"geometry":{"mesh":3},"visible":false,)"
                            R"("collision":[[[0,1,0,8],[1,0,0,2]]],"properties":{"speed":80})"
                                + unitBounds)
                     + entity("guard", 1, R"("location":[0,1,0],"geometry":{"resource":"models/guard"})")));
        KILN_VERIFY_OK(tree);

        const Entity &door = tree->entity(*tree->find("door"));
        QCOMPARE(door.type, "func_door");
        QCOMPARE(door.mesh, 3u);
        QCOMPARE(door.bounds->max, (Vec3{1, 1, 1}));
        QCOMPARE(door.collision.at(0).at(0).distance, 8.f);
        QCOMPARE(door.properties["speed"].toNumber(), 80.0);
        QCOMPARE(tree->entity(2).resource, "models/guard");
        QCOMPARE(tree->worldTransform(2).location, (Vec3{4, 1, 2}));
        QVERIFY(tree->isVisible(2) && !tree->isShown(2));
    }

    void malformedTreesAreErrors()
    {
        const auto errorFor = [](const std::string &json) { return errorOf(EntityTree::parse(json)); };
        KILN_VERIFY_CONTAINS(errorFor("{}"), "not an entity tree");
        KILN_VERIFY_CONTAINS(errorFor(R"({"format":"kiln-entities","version":2})"), "only version 1");
        KILN_VERIFY_CONTAINS(errorFor(R"({"format":"kiln-entities","version":1,"entities":[]})"), "no root");
        KILN_VERIFY_CONTAINS(errorFor(document(entity("a", 1, R"("location":[0,0,0])"))), "entity 1: its parent");
        KILN_VERIFY_CONTAINS(errorFor(document(entity("a", -1, R"("location":[0,0,0])"))), "entity 1: its parent");
        KILN_VERIFY_CONTAINS(errorFor(document(entity("a", 0, R"("location":[0,1e99,0])"))), "its location");
    }

    void reparentingKeepsTheChosenTransformAndRefusesCycles()
    {
        auto tree = EntityTree::parse(document(entity("ship", 0, R"("location":[10,0,0],"orientation":[0,1,0,0])")
                                               + entity("crate", 0, R"("location":[3,0,0])")));
        KILN_VERIFY_OK(tree->reparent(2, 1));
        QCOMPARE(tree->worldTransform(2).location, (Vec3{3, 0, 0}));
        QCOMPARE(tree->localTransform(2).location, (Vec3{7, 0, 0}));
        QCOMPARE(tree->children(0).size(), 1u);

        KILN_VERIFY_CONTAINS(errorOf(tree->reparent(1, 2)), "\"ship\" cannot go below \"crate\"");
        QVERIFY(!tree->reparent(1, 1));
        QVERIFY(!tree->reparent(EntityTree::root, 2));

        KILN_VERIFY_OK(tree->reparent(2, 0, EntityTree::Keep::Local));
        QCOMPARE(tree->worldTransform(2).location, (Vec3{7, 0, 0}));
    }

    void randomEditsAgreeWithQtMatrices()
    {
        constexpr int count = 20;
        std::mt19937 random(5);
        const auto any = [&] { return std::uniform_real_distribution<float>(-2, 2)(random); };
        std::string entities;
        for (int i = 1; i < count; ++i)
            entities += entity("e", int(random() % i), R"("location":[0,0,0])");
        auto tree = EntityTree::parse(document(entities));

        for (int step = 0; step < 2000; ++step) {
            const EntityId edited = random() % count;
            if (step % 3 == 0)
                tree->setLocalTransform(edited, {{any(), any(), any()}, {any(), any(), any(), any()}});
            else if (step % 3 == 1)
                tree->setVisible(edited, random() % 8 != 0);
            else
                (void)tree->reparent(edited, random() % count, EntityTree::Keep(random() % 2));

            const EntityId asked = random() % count;
            QMatrix4x4 expected;
            bool shown = true;
            for (std::optional id = asked; id; id = tree->parent(*id)) {
                const auto [location, q] = tree->localTransform(*id);
                QMatrix4x4 local;
                local.translate(toQt(location));
                local.rotate(QQuaternion(q.w, q.x, q.y, q.z));
                expected = local * expected;
                shown = shown && tree->isVisible(*id);
            }
            QVERIFY(isNear(toQt(tree->worldTransform(asked)), expected));
            QCOMPARE(tree->isShown(asked), shown);
        }
    }

    void cullingFollowsMovesAndVisibility()
    {
        auto tree = EntityTree::parse(document(entity("ahead", 0, R"("location":[0,0,-10])" + unitBounds)
                                               + entity("behind", 0, R"("location":[0,0,10])" + unitBounds)
                                               + entity("passenger", 2, R"("location":[0,0,0])" + unitBounds)
                                               + entity("at the edge", 0, R"("location":[11.5,0,-10])" + unitBounds)
                                               + entity("too far", 0, R"("location":[0,0,-102])" + unitBounds)));
        QMatrix4x4 camera;
        camera.perspective(90, 1, 0.1f, 100);
        const Frustum frustum = Frustum::fromMatrix(std::span<const float, 16>(camera.constData(), 16));
        QCOMPARE(tree->cull(frustum), (std::vector<EntityId>{0, 1, 4}));

        tree->setLocalTransform(3, {{0, 0, -20}, {}});
        tree->setVisible(1, false);
        QCOMPARE(tree->cull(frustum), (std::vector<EntityId>{0, 3, 4}));

        tree->setVisible(2, false);
        QCOMPARE(tree->cull(frustum), (std::vector<EntityId>{0, 4}));
    }

    void cullingTurnsBoundsAndKnowsBothDepthRanges()
    {
        const auto clipSpace = Transform().matrix();
        const Box pole{{0, 0, 0}, {5, 0.1f, 0.1f}};
        QVERIFY(!Frustum::fromMatrix(clipSpace).mayContain(pole, {{3, 0, 0}, {}}));
        QVERIFY(Frustum::fromMatrix(clipSpace).mayContain(pole, {{3, 0, 0}, {0, 1, 0, 0}}));
        QVERIFY(Frustum::fromMatrix(clipSpace).mayContain(pole, {{0, 0, -0.5f}, {}}));
        QVERIFY(!Frustum::fromMatrix(clipSpace, Frustum::Depth::ZeroToOne).mayContain(pole, {{0, 0, -0.5f}, {}}));
    }

    void aChainOfAHundredThousandNeedsNoStack()
    {
        constexpr EntityId last = 100'000;
        std::string entities;
        for (EntityId id = 1; id <= last; ++id)
            entities += entity("link", int(id - 1), R"("location":[1,0,0])");
        auto tree = EntityTree::parse(document(entities));
        KILN_VERIFY_OK(tree);

        QCOMPARE(tree->worldTransform(last).location.x, float(last));
        QVERIFY(!tree->reparent(1, last));
        tree->setVisible(2, false);
        QVERIFY(!tree->isShown(last));
        KILN_VERIFY_OK(tree->reparent(3, 0));
        QCOMPARE(tree->cull(Frustum::fromMatrix(Transform().matrix())).size(), size_t(last));
    }
};

QTEST_GUILESS_MAIN(RuntimeEntityTreeTest)
#include "runtime_entity_tree_test.moc"
