#include "art/artist.hpp"
#include "pipeline/run_files.hpp"
#include "pipeline/stages/inputs.hpp"
#include "pipeline/stages/stages.hpp"

namespace rw::pipeline {
namespace {

void gather_art(Workspace& workspace) {
    std::filesystem::create_directories(workspace.file(files::art));
    write_json(workspace.file(files::art_manifest),
               art::gather_art(read_plan(workspace), workspace.file(files::art)));
}

Verdict check_art(Workspace& workspace) {
    return art::check_art(read_record<art::Manifest>(workspace.file(files::art_manifest)),
                          read_plan(workspace), workspace.file(files::art));
}

}  // namespace

Stage art_stage() {
    return {
        .name = "art",
        .activity = "gathering the pictures",
        .reads = {files::plan},
        .writes = {files::art, files::art_manifest},
        .work = gather_art,
        .gates = {{"pictures", 3, check_art}},
    };
}

}  // namespace rw::pipeline
