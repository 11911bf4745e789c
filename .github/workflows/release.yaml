# For a tag such as v0.3.0: publishes the image for amd64 and arm64 in the repository's own registry, and the packages and
# the static site as a release.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write
  packages: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Check that the tag is the project's version
        run: grep -F "project(Rummi VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt

      - name: Let the kernel run arm64 programs
        run: sudo apt-get update -qq && sudo apt-get install -y -qq qemu-user-static

      # The packages and the image are for Debian 12, and buildah needs the privileges.
      - name: Build
        run: |
          docker run --detach --name builder --privileged --volume "$PWD:/rummi" --workdir /rummi \
            --env BUILDAH_ISOLATION=chroot --env BUILDAH_FLAGS='--storage-driver vfs' debian:bookworm sleep infinity
          docker exec builder scripts/package
          docker exec builder scripts/site
          docker exec builder scripts/image rummi-server amd64 arm64

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker exec --interactive builder buildah login --username "$GITHUB_ACTOR" --password-stdin "${image%%/*}" <<<"$GH_TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            docker exec builder buildah --storage-driver vfs manifest push --all rummi-server "docker://$image:$tag"
          done
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Rummi ${GITHUB_REF_NAME#v}" \
            --notes "To host with Docker, set \`RUMMI_IMAGE=$image:latest\`. CHANGELOG.md has the changes." \
            build/release/packages/*.deb build/release/rummi-site-*.tar.gz
