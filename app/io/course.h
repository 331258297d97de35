#pragma once

#include <graze/job.h>
#include <graze/scene.h>

#include <QStringList>

#include <vector>

/// A folder of lessons. Its `index.txt` lists their files, a line each, under lines such as `# Boxes | zh_CN: 包围盒`
/// that start chapters. Without an index, each subfolder is a chapter, and all go by name. Safe on any thread.
namespace graze::app {

struct Chapter {
    Translations title; ///< Empty for the lessons that come before any chapter.
    QStringList files;  ///< Absolute. Never empty.
};

struct Course {
    QString folder;
    std::vector<Chapter> chapters;

    [[nodiscard]] QStringList files() const;
};

/// Refuses a folder without lessons. Without an index, students' answers are passed over.
[[nodiscard]] Result<Course> readCourse(const QString& folder);

/// The `.graze` files in a folder and its subfolders, with "2" before "10". Hidden ones are passed over.
[[nodiscard]] QStringList sceneFilesIn(const QString& folder);

/// Copies the lessons with their art into `target`, a new or empty folder that then needs nothing outside it. Answers,
/// saved exports and the ties to art's sources and maps stay behind. Nothing is written unless every lesson opens
/// whole. Gives the files written.
[[nodiscard]] Result<QStringList> packCourse(const Course& course, const QString& target, const Job& job = {});

} // namespace graze::app
