#include "tests/commands/sample_files.h"

#ifdef Q_OS_UNIX

#include <QElapsedTimer>
#include <QThread>

#include <map>
#include <random>

#include <sys/resource.h>
#include <unistd.h>

namespace graze::app {
namespace {

using testing::HasSubstr;

void limitProcess(decltype(RLIMIT_AS) resource, rlim_t value)
{
    const rlimit limit{value, value};
    setrlimit(resource, &limit);
}

class WriteFaults : public SampleFiles {
protected:
    /// Each line ends in the file that it writes.
    static QStringList writers()
    {
        QStringList lines{"run drive.graze --ticks 20 -o out/events.csv",
                          "audit art.graze a b -o out/map.png",
                          "fit block.png -o out/fit.graze",
                          "fit block.png -o out/fit.tsx",
                          "render art.graze out/picture.png",
                          "render art.graze out/picture.svg"};
        for (const QString extension : {"graze", "tmx", "tmj", "tsx", "tscn", "json", "h", "csv"}) {
            lines << "convert row.graze out/scene." + extension;
        }
        return lines;
    }

    [[nodiscard]] std::map<std::string, std::string> outputs() const
    {
        std::map<std::string, std::string> files;
        for (QDirIterator each(path("out"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString name = each.next();
            files[name.toStdString()] = read(name);
        }
        return files;
    }

    /// Every file that the commands write, those that an export refers to included, is there with other content.
    void SetUp() override
    {
        QDir().mkpath(path("out"));
        for (const QString& line : writers()) {
            succeeds(line);
        }
        for (const auto& file : outputs()) {
            write(QString::fromStdString(file.first), "old");
        }
    }

    void expectAllRefused(const char* cause) const
    {
        const auto before = outputs();
        for (const QString& line : writers()) {
            expectRefusal(line, {"out", cause, "old file is still whole"});
            EXPECT_EQ(outputs(), before) << line.toStdString();
        }
    }

    /// Permissions do not bind root, so the program then runs as a user without rights, from where that user can.
    void runWithoutRoot()
    {
        ASSERT_TRUE(QFile::copy(program, path("graze")));
        program = path("graze");
        ASSERT_EQ(QProcess::execute("chmod", {"-R", "a+rwX", path(".")}), 0);
        inChild = [] {
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && setuid(nobody) != 0) {
                _exit(EXIT_FAILURE);
            }
        };
    }

    void TearDown() override { QProcess::execute("chmod", {"-R", "u+w", path(".")}); }
};

TEST_F(WriteFaults, FullDiskLeavesEveryOldFileWhole)
{
    for (const rlim_t room : {0, 40}) {
        inChild = [room] { limitProcess(RLIMIT_FSIZE, room); };
        expectAllRefused("no room on the disk");
    }
}

TEST_F(WriteFaults, RoomForAllButTheLastByteIsNoRoom)
{
    for (const QString& line : writers()) {
        const QString target = line.section(' ', -1);
        inChild = {};
        succeeds(line);
        const rlim_t room = read(target).size() - 1;
        write(target, "old");
        inChild = [room] { limitProcess(RLIMIT_FSIZE, room); };
        expectRefusal(line, {"still whole"});
        EXPECT_EQ(read(target), "old");
    }
}

TEST_F(WriteFaults, ReadOnlyFolderAndFilesAreNamed)
{
    runWithoutRoot();
    ASSERT_EQ(QProcess::execute("find", {path("out"), "-type", "d", "-exec", "chmod", "a-w", "{}", "+"}), 0);
    expectAllRefused("the folder is read-only");
    ASSERT_EQ(QProcess::execute("chmod", {"-R", "a+w", path("out")}), 0);
    ASSERT_EQ(QProcess::execute("find", {path("out"), "-type", "f", "-exec", "chmod", "a-w", "{}", "+"}), 0);
    expectAllRefused("the file is read-only");
}

using Writing = SampleFiles;

TEST_F(Writing, NeedsAFileInAFolderThatExists)
{
    expectRefusal("convert row.graze nowhere/a.graze", {"nowhere", "does not exist"});
    expectRefusal("convert row.graze nowhere/a.tmx", {"nowhere", "does not exist"});
    QDir().mkpath(path("folder.graze"));
    expectRefusal("convert row.graze folder.graze", {"not a file"});
}

TEST_F(Writing, AnAnswerThatIsCutShortIsAnError)
{
    inChild = [] { limitProcess(RLIMIT_FSIZE, 8); };
    for (const QString line : {"check row.graze", "check row.graze --json --fail-on-hit", "--version"}) {
        const Outcome outcome = graze(line, path("answer.txt"));
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("standard output"));
    }
}

TEST_F(Writing, AKillAtAnyMomentLeavesTheOldFileOrTheNew)
{
    // One long text is quick to read, so a good part of the run goes into writing it.
    writeScene("long.graze", R"("sprites": [], "properties": ")" + QByteArray(1 << 20, 'x') + '"');
    QElapsedTimer timer;
    timer.start();
    succeeds("convert long.graze out.graze");
    std::uniform_int_distribution<qint64> moment(0, timer.nsecsElapsed() / 1000);
    const std::string whole = read("out.graze");

    std::mt19937 random(1);
    int kills = 0;
    for (int attempt = 0; attempt < 5000 && kills < 200; ++attempt) {
        write("out.graze", "old");
        QProcess process;
        start(process, "convert long.graze out.graze");
        ASSERT_TRUE(process.waitForStarted());
        QThread::usleep(moment(random));
        process.kill();
        process.waitForFinished();
        kills += process.exitStatus() == QProcess::CrashExit ? 1 : 0;
        const std::string left = read("out.graze");
        ASSERT_TRUE(left == "old" || left == whole) << left.size() << " bytes are left";
    }
    EXPECT_EQ(kills, 200);
}

class Limits : public SampleFiles {
protected:
    Limits()
    {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // They reserve terabytes.
        inChild = [] { limitProcess(RLIMIT_AS, rlim_t{2} << 30); };
#endif
    }

    /// The message also names the file.
    void expectRefusedSprite(const QByteArray& keys, const char* limit) const
    {
        writeScene("over.graze", R"("sprites": [{"name": "a", )" + keys + "}]");
        expectRefusal("check over.graze", {"over.graze", limit});
    }

    void writePile(int count) const
    {
        QByteArray sprites;
        for (int i = 0; i < count; ++i) {
            sprites.append(R"({"asset":"t","name":")").append(QByteArray::number(i)).append("\"},");
        }
        writeScene("pile.graze", R"("assets": {"t": {"width": 9, "height": 9}}, "sprites": [)" + sprites + "]");
    }
};

TEST_F(Limits, OfASprite)
{
    expectRefusedSprite(R"("asset": {"width": 1, "height": 1}, "x": -10000001)", "10000000");
    expectRefusedSprite(R"("asset": {"width": 1e6, "height": 1}, "scale": 11)", "10000000");
    expectRefusedSprite(R"("asset": {"width": 0, "height": 1})", "width");
    expectRefusedSprite(R"("properties": )" + QByteArray(1'000'000, '['), "64");
    QByteArray points;
    for (int i = 0; i <= 4096; ++i) {
        points += '[' + QByteArray::number(i) + ',' + QByteArray::number(i * i / 2.0, 'f') + "],";
    }
    expectRefusedSprite(R"("asset": {"width": 1, "height": 1, "colliders": [{"type": "polygon", "points": [)" + points +
                            "]}]}",
                        "4096");
}

TEST_F(Limits, OfFilesAndImages)
{
    ASSERT_TRUE(QFile::resize(path("row.graze"), (512 << 20) + 1));
    expectRefusal("check row.graze", {"row.graze", "512"});
    writeBlocks("wide.png", {16385, 1}, {});
    expectRefusal("fit wide.png", {"wide.png", "16384"});
    ASSERT_TRUE(QFile::resize(path("block.png"), (512 << 20) + 1));
    expectRefusal("fit block.png", {"block.png", "512"});
}

TEST_F(Limits, OfSprites)
{
    writePile(2'000'001);
    expectRefusal("check pile.graze", {"pile.graze", "2000000"});
}

TEST_F(Limits, OfContacts)
{
    writePile(4500);
    for (const QString method : {"span", "box", "distance", "shape", "pixel"}) {
        expectRefusal("check pile.graze --json --method " + method, {"10000000"});
    }
    expectRefusal("run pile.graze --ticks 1", {"10000000"});
    expectRefusal("convert pile.graze hits.csv", {"10000000"});
    EXPECT_FALSE(QFile::exists(path("hits.csv")));
}

TEST_F(Limits, OfPixelsAndPositions)
{
    writeScene("vast.graze", R"("assets": {"t": {"width": 70000, "height": 70000}},
        "sprites": [{"name": "a", "asset": "t"}, {"name": "b", "asset": "t"}])");
    expectRefusal("check vast.graze --method pixel", {"vast.graze", "4294967296"});
    expectRefusal("check vast.graze a b --method pixel", {"4294967296"});
    expectRefusal("audit vast.graze a b", {"268435456"});
}

TEST_F(Limits, OfImports)
{
    const auto writeMap = [this](const QByteArray& layer) {
        write("map.tmx",
              R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">)" + layer + "</map>");
    };
    write("a.tx", R"(<template><object template="b.tx"/></template>)");
    write("b.tx", R"(<template><object template="a.tx"/></template>)");
    writeMap(R"(<objectgroup><object id="1" template="a.tx"/></objectgroup>)");
    expectRefusal("check map.tmx", {".tx"});

    const QByteArray packed = qCompress(QByteArray(16 << 20, 0)).mid(4).toBase64();
    writeMap(R"(<layer width="2" height="2"><data encoding="base64" compression="zlib">)" + packed + "</data></layer>");
    expectRefusal("check map.tmx", {"map.tmx"});
}

} // namespace
} // namespace graze::app

#endif
