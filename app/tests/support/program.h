#pragma once

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <functional>
#include <string>

namespace graze::app {

struct Outcome {
    int status = -1; ///< -1 after a crash or a hang.
    std::string out;
    std::string err;

    [[nodiscard]] QJsonValue json(const char* key) const
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object().value(key);
    }
};

/// Runs the built program in a scratch folder, in English and without a display.
class ProgramTest : public testing::Test {
protected:
    ProgramTest()
    {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
            environment.remove(name);
        }
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("LANG", "C.UTF-8");
    }

    [[nodiscard]] QString path(const QString& name) const { return QDir(m_folder.path()).filePath(name); }

    void write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        ASSERT_TRUE(QFileInfo(file).dir().mkpath(".") && file.open(QIODevice::WriteOnly));
        ASSERT_EQ(file.write(bytes), bytes.size());
    }

    /// `keys` is what follows the format and the version.
    void writeScene(const QString& name, const QByteArray& keys) const
    {
        write(name, R"({"format": "graze-scene", "version": 1, )" + keys + "}");
    }

    [[nodiscard]] std::string read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    void copyExamples() const
    {
        const QDir examples(GRAZE_SOURCE_DIR "/resources/examples");
        for (QDirIterator files(examples.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            ASSERT_TRUE(file.open(QIODevice::ReadOnly));
            write(examples.relativeFilePath(file.fileName()), file.readAll());
        }
    }

    /// `line` is split at spaces outside double quotes.
    void start(QProcess& process, const QString& line) const
    {
        process.setWorkingDirectory(m_folder.path());
        process.setProcessEnvironment(environment);
#ifdef Q_OS_UNIX
        process.setChildProcessModifier(inChild);
#endif
        process.start(program, QProcess::splitCommand(line));
    }

    Outcome graze(const QString& line, const QString& outputFile = {}) const
    {
        constexpr int patienceMilliseconds = 300'000;
        QProcess process;
        process.setStandardOutputFile(outputFile);
        start(process, line);
        const bool ended =
            process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    Outcome succeeds(const QString& line) const
    {
        Outcome outcome = graze(line);
        EXPECT_EQ(outcome.status, 0) << "graze " << line.toStdString() << '\n' << outcome.err;
        return outcome;
    }

    /// Status 2, no answer, and a message with these words.
    void expectRefusal(const QString& line, std::initializer_list<const char*> words) const
    {
        SCOPED_TRACE("graze " + line.toStdString());
        const Outcome outcome = graze(line);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.out.substr(0, 200), "");
        for (const char* word : words) {
            EXPECT_THAT(outcome.err, testing::HasSubstr(word));
        }
    }

    QString program = GRAZE_PROGRAM;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::function<void()> inChild; ///< Runs in the new process before the program does, on Unix.

private:
    QTemporaryDir m_folder;
};

} // namespace graze::app
