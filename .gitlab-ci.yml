default:
  image: rust:1.95.0-trixie
  cache:
    paths: [.cache/]

variables:
  WELLSPRING_CACHE: $CI_PROJECT_DIR/.cache/tools

test:
  stage: test
  script:
    - apt-get update && apt-get install --yes --no-install-recommends nodejs npm
    - .ci/run

publish:
  stage: deploy
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - scripts/build --site-url "$CI_PAGES_URL"
  pages:
    publish: dist
