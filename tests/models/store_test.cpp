#include "models/store.hpp"

#include <httplib.h>

#include <thread>

#include "core/files.hpp"
#include "tests/support/support.hpp"

namespace rw::testing {
namespace {

/// A million times "a", whose SHA-256 is a published test vector.
const std::string weights(1'000'000, 'a');
const models::ModelFile model{"maker/model", "abc123", "onnx/model.onnx",
                              "sha256:cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0"};

class ModelStoreTest : public ::testing::Test {
protected:
    void SetUp() override {
        hub_.Get("/maker/model/resolve/abc123/onnx/model.onnx",
                 [this](const httplib::Request& request, httplib::Response& response) {
                     ranges.push_back(request.get_header_value("Range"));
                     reply(response);
                 });
        config.set("models.hub", std::format("http://127.0.0.1:{}", hub_.bind_to_any_port("127.0.0.1")));
        serving_ = std::jthread([this] { hub_.listen_after_bind(); });
        hub_.wait_until_ready();
    }
    void TearDown() override { hub_.stop(); }

    auto fetch() { return models::ModelStore(config).fetch(model, observer); }

    const ScratchFolder folder;
    const ScopedVariable cache{"REELWRIGHT_CACHE", folder / "cache"};
    Config config = Config::defaults();
    RecordingObserver observer;
    std::vector<std::string> ranges;
    std::function<void(httplib::Response&)> reply = [](httplib::Response& response) {
        response.set_content(weights, "application/octet-stream");
    };

private:
    httplib::Server hub_;
    std::jthread serving_;
};

TEST_F(ModelStoreTest, DownloadsOnce) {
    EXPECT_FALSE(models::ModelStore(config).has(model));
    EXPECT_EQ(read_file(fetch().value()), weights);
    EXPECT_TRUE(fetch());
    EXPECT_TRUE(models::ModelStore(config).has(model));
    EXPECT_EQ(ranges.size(), 1);
}

TEST_F(ModelStoreTest, ResumesADroppedConnection) {
    reply = [this](httplib::Response& response) {
        response.set_content_provider(
            weights.size(), "application/octet-stream",
            [this](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                const bool drop = ranges.size() == 1;
                return sink.write(&weights[offset], drop ? 400'000 : length) && !drop;
            });
    };
    EXPECT_EQ(read_file(fetch().value()), weights);
    EXPECT_EQ(ranges, (std::vector<std::string>{"", "bytes=400000-"}));
}

TEST_F(ModelStoreTest, RefusesOtherBytes) {
    reply = [](httplib::Response& response) { response.set_content("<html>Sign in</html>", "text/html"); };
    EXPECT_TRUE(contains(fetch().error(), "pinned hash"));
    EXPECT_FALSE(models::ModelStore(config).has(model));
}

TEST_F(ModelStoreTest, ReplacesADamagedCopy) {
    write_file(fetch().value(), "damaged");
    EXPECT_EQ(read_file(fetch().value()), weights);
}

TEST_F(ModelStoreTest, RetriesAServerErrorButNotARefusal) {
    reply = [](httplib::Response& response) { response.status = 404; };
    EXPECT_EQ(fetch().error(), "its download failed (HTTP 404)");
    EXPECT_EQ(ranges.size(), 1);
    reply = [](httplib::Response& response) { response.status = 503; };
    EXPECT_TRUE(contains(fetch().error(), "HTTP 503"));
    EXPECT_EQ(ranges.size(), 4);
}

TEST_F(ModelStoreTest, TakesTheUsersFolderAndAsksNobody) {
    config.set("models.download", "false");
    EXPECT_TRUE(contains(fetch().error(), "models.download"));
    const auto own = folder.write("own/maker/model/onnx/model.onnx", weights);
    config.set("models.dir", folder / "own");
    EXPECT_EQ(fetch().value(), own);
    EXPECT_TRUE(ranges.empty());
}

}  // namespace
}  // namespace rw::testing
