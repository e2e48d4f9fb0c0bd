---
name: payload-4-18
about: with no drafts the files are upstream's
source: openshift/api release-4.18, generated files
files:
  in/slipway.yaml: |
    format: 1
    release: '4.18'
args: [export, in, --for, payload, --out, out, --release, "4.18", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: "984d4bbb0527e807298daa6b43470abd4ee767cf014f94ceb9023d0a612353f7"}
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml:
    $sha256: "3d8c58ce4d29d576e28cc538b9f63b53551246e328671cdbb92f861b2c441024"
  out/payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: "468654cd85a4a17ceb9c28c2c276e67849e9f3a0e12a1586c67a4543f81c9b9a"
  out/payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: "58a5c8af9ccfc550fccaf302edb1f4b2865d2c7d0b8a559075e1fa5cd01eb071"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml:
    $sha256: cf2da9880a289c92397e00534eb2bb02cf8d6c6e9533d7e5c971680ccd1930c7
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: a7c24f65fd818914784d978432009b200f25470ec2be70dbac2cbc208e2ee44f
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: "4bd03ac3aa97550beacd5e7c4ea825bd1858de864529509e87d01e02075ade84"
---
name: payload-4-19
about: with no drafts the files are upstream's
source: openshift/api release-4.19, generated files
files:
  in/slipway.yaml: |
    format: 1
    release: '4.19'
args: [export, in, --for, payload, --out, out, --release, "4.19", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: "19abac41c903ebfcec59ff370353e7428e0fc11e0705535d8950462656310029"}
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml:
    $sha256: fbbead8590437e23c82d67bfa103a8a422ece9142c52850a88f96789684270ca
  out/payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: "888371db1eed23215caf802f87e21d30aa87c6a75856dd6f3bbe0e8419a4407a"
  out/payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: "1cd6f7ee1f4dec0085b8aac3ee3c5f5504f2c44e856566245b6100409be74d14"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml:
    $sha256: c524726e090dc67c6ca3731fcdee89890861a6ba385989af596bd534b02824b4
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "138f1c66c869cefeae4fb6402b7931f2757429b42e783f7aa03dc6d053fd72ac"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: ded2b30762f793916cb978067374cd7e0fae502ed0f279e5da13b26f628e8406
---
name: payload-4-20
about: with no drafts the files are upstream's
source: openshift/api release-4.20, generated files
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
args: [export, in, --for, payload, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: d71fd7427627b03af86abbd77fe3ea152194cb97f37e42dab500ee59bfa83783}
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml:
    $sha256: "040b59eeff0c7fe0d30997dcc39ca8daf581f45f2ee4d8dd4ef30be7a256c459"
  out/payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: c6599c220c7ab20539fc8d9a4f4367a721a4677f3a44d94d236c84a38821e996
  out/payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: "44da4da4b32eb9d37b9125dd232a8b5dd46db9968ad289c301c4b4e31c0d335c"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml:
    $sha256: "78916e4cc550fefb24f89468e5fd485d8cedaec9a5d9bfdbea8b1aaa4c585610"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "1060ffddfd5cdd6805f80be8a0bdbcb2f0db9e44fd1d1214d61907a0bb9e8c81"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: "802d08ee69c58e844198adcb6d804395d2e4305bbff06a9ab2e721cef24d4e98"
---
name: payload-4-21
about: with no drafts the files are upstream's
source: openshift/api release-4.21, generated files
files:
  in/slipway.yaml: |
    format: 1
    release: '4.21'
args: [export, in, --for, payload, --out, out, --release, "4.21", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: "56876943cc92a45e3a08a3e6346a686cd324eeb8a5064f8d3a283817c21ee168"}
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml:
    $sha256: "3ebbc474e202605a0a83810d62fe9cff7d2734c324e1f4a50ad1f41b1d38001d"
  out/payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: "1c12374402fd6101e34192a64d8ea622747ce8bfd5a2ba206d8cbde4729ece43"
  out/payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: ed4a8e66f2746d5c4d3b76c4a82e5a1440bb8568348452749b330009151fc65f
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml:
    $sha256: "9783bf56248eca39a515d54d534f8bef28fac9e3d7718938d2507716da7e0074"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "003905c6a92bd591ca513fe58deba4f949145afb08a73ba2833e2e1ef413c5f0"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: e9c3a55d83e6360271face6feaeafcb3c9c871453c42433e040d62a8175dd961
---
name: payload-4-22
about: with no drafts the files are upstream's
source: openshift/api release-4.22, generated files
files:
  in/slipway.yaml: |
    format: 1
    release: '4.22'
args: [export, in, --for, payload, --out, out, --release, "4.22", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-OKD.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-OKD.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: "3580fd5cfa7beffbe6e01bccd0e1795f1d6c0057fedce3b2a4bd44743c47a1c9"}
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-Default.yaml:
    $sha256: "0c10702331efb28d0967402eb746a2e2698cebd25d5a17cbebfdd7cd05cf9578"
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: ac3b2c716212890693550c32f7c0300d739e4a8a8cdc26b9536170635e13df18
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-OKD.yaml:
    $sha256: c6f4fefec2150a7dfe646ea2d911d14d1c49b40a9938f3c8187681f8cc997eb0
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: "976cb25734dacefa5f2442f48ac51ff9d03bf4e10782d6d97bce18cc6ce13b9b"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-Default.yaml:
    $sha256: "62941edb07d90e0affa8be20d616cb1fb47a35be7e11fb4023f55e8a4e74bcc4"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: c3d2f0ef398fa3720d48a7fcc2968172b0231d47549f603a985ce66d262f170c
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-OKD.yaml:
    $sha256: "219228a7de0cfe32b5b9644b18167f2067575e8102e3b6d0d06f89a493045c03"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: "71064d44351aa083e102bdb8644fbfaf9ce7586d6980105c49b18c0a0a370e99"
---
name: payload-5-0
about: with no drafts the files are upstream's
source: openshift/api release-5.0, generated files
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
args: [export, in, --for, payload, --out, out, --release, "5.0", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-OKD.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-OKD.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: "94ce28c87d666aa27622bf79da5914c3b4b86572deb0103b615e7ab96a787146"}
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-Default.yaml:
    $sha256: b66c2b06f08ca8ed0db244f9474803b417b4ebb83bb488574075073892a71d4b
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: "00391f5531fb7970514b48e7ec102f628cc45685ec95b1535b7c938843e7520c"
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-OKD.yaml:
    $sha256: "16737d08436eefb424cea8600bad24f3c6d4bbd7520c194bcdc68e13f4705d7a"
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: eefb21d9730d46172ae42e7c9adbb1c7ac3047e50d6f500ea1752f2634ac5919
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-Default.yaml:
    $sha256: "99db7800abc415391a30b88912da62e2ad385923b1728a3a16be5e25407cf07a"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "681eda5898de7badc90150b56bd620c2767cd09856a0115654fb46f364d31515"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-OKD.yaml:
    $sha256: "3d25efbf86f3d4b793dea67d983a164750515ef7b34b26aacf7c0e7d54a75908"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: "3100e2ec08a7f3f77b3f9a8490ebf418a60370f57f2ac8c5969b5cc6cf943bfd"
---
name: payload-draft-sorts-by-byte
about: upper case sorts before lower case, in both files
source: openshift/api release-4.20 generators, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    draftGates:
    - name: AZoneDrain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
    - name: Azone2
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
    - name: aZone
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
args: [export, in, --for, payload, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: d66323394c174b992a92703827f6c7e05bc5702b268eb66a0917158891d83970}
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml:
    $sha256: "12a4a984b3bc795d6546ce54257f4f510b885e1cf38977a73788571e664f3bb1"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml:
    $sha256: b942e5f60c74ed0e72c5c60eea49a909de14dfc2321325726bbf7e48da3cbf32
  out/payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: "628116e3738a76dfe25eae6ac06a391a47217ea48d6fbda145fcd295f290c724"
  out/payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: "3d669c1262a7f39b8136813daaaaae715a4a20b48c933203001f815259b5d1fb"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "1cbdddeda9823577199f6a91c1308f0c1bcf3c10932b1c6be03f3a0a50fdcf6a"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: bcb862719ad0ef1f68cafa23965707c62660f1d1ec6bae391f3d8c44585e979b
---
name: payload-draft-splits-majors
about: a gate for 5 and later splits a file in two
source: openshift/api release-5.0 generators, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
        majors:
        - 5
        - 6
        - 7
        - 8
        - 9
        - 10
args: [export, in, --for, payload, --out, out, --release, "5.0", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-OKD.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-OKD.yaml
    - payload-manifests/featuregates/featureGate-4-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-SelfManagedHA-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-5-10-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-5-10-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: "03c982b5bd9e6646f5b04c7ca449da4205737afc4d8677c09dfe23443abb390d"}
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: f873c353b49e2c5eb66764483f25cbce3f925605a1246ba45e2b4fdc267b1675
  out/payload-manifests/featuregates/featureGate-5-10-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: e180a32e2fb008f9711f4c40f99cf69641da9dfdab7a2057081dae87a5240235
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-OKD.yaml:
    $sha256: "043be573b128f0a3721b69e8ef915d64fe32f067e0e1cc38805e70eb52bec185"
  out/payload-manifests/featuregates/featureGate-4-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: "034edb7befa463c3b81e94fbc1a6bb0035c0b13688929a65ae94b48450e101e8"
  out/payload-manifests/featuregates/featureGate-4-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: c73dbd202f934d05bd884917810d592c3e0af1107f1d48babe5e00d3cc060bcc
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-Default.yaml:
    $sha256: "82add22309a2161071c942057c8639ad00b2b9bb1504318f4d986bf7b7df3873"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-Default.yaml:
    $sha256: "6ff0effe5d76b6574eb0433004b82bb0e4117ff1c488b3b507b1bfa85896092b"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: c0dd5013ead1f7a73b5bfa6e29eb661f7772d069d3b87824c7aa5b414e372bc0
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-OKD.yaml:
    $sha256: "6f80a1c673caaa7b8fb405c40ddbf61562a807d8a81be29c3d5ded041a3e2a16"
  out/payload-manifests/featuregates/featureGate-5-10-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: "59c05da93d34d976eada9a86f4e5519378895a8f2e092d49974a73989a73d958"
---
name: payload-draft-one-major
about: three runs; the last file by name fills the table
source: openshift/api release-5.0 generators, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - profile: SelfManagedHA
        featureSet: DevPreviewNoUpgrade
        majors:
        - 5
args: [export, in, --for, payload, --out, out, --release, "5.0", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-OKD.yaml
    - payload-manifests/featuregates/featureGate-4-10-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-OKD.yaml
    - payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-4-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-5-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-6-10-SelfManagedHA-DevPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: c0d416c43dc93a56f58a0fc652e43689be1489b0ac07e473407af630d3ca3d9e}
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: d6c410759d1df6338bd4d6a29db3cf731fe8a77837ce759f17da2491a00eb43d
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-OKD.yaml:
    $sha256: "043be573b128f0a3721b69e8ef915d64fe32f067e0e1cc38805e70eb52bec185"
  out/payload-manifests/featuregates/featureGate-6-10-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "3dd152c0ee4226031bbd72636e4fca4eaad5f09e49cb906be731bcf56b0d0246"
  out/payload-manifests/featuregates/featureGate-4-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "2be0b40a019345219e96630f28828b057424883558ded08f4f25e8780c341a52"
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-Default.yaml:
    $sha256: "82add22309a2161071c942057c8639ad00b2b9bb1504318f4d986bf7b7df3873"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-Default.yaml:
    $sha256: "6ff0effe5d76b6574eb0433004b82bb0e4117ff1c488b3b507b1bfa85896092b"
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-OKD.yaml:
    $sha256: "6f80a1c673caaa7b8fb405c40ddbf61562a807d8a81be29c3d5ded041a3e2a16"
  out/payload-manifests/featuregates/featureGate-5-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: c5c0efeb152fe65be4cb928675f3ea7418c3518a673aaba8f20dfc23c18ef7b9
  out/payload-manifests/featuregates/featureGate-4-10-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: "2a46c095f104ecccd4d4d4e6ed390cf794bc870684f3c95f7e37d011202e18a7"
  out/payload-manifests/featuregates/featureGate-4-10-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: cb156267153d5711d398f03a80b85191591d63e6329be6cd8f2f5cc4733cebbf
---
name: payload-ladder-warning-still-writes
about: a warning does not stop the export
source: openshift/api release-4.20 generators, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: TechPreviewNoUpgrade
args: [export, in, --for, payload, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$contains: [{rule: draft-gate-ladder, severity: warning}], $none: [{severity: error}]}
written:
  out/features.md: {$sha256: "088742dc4d21f682bc5c852293ac78ba965c3f3f577ae9ad5e216f1b43cdf65b"}
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml:
    $sha256: "220fa9dfa746dc6d0795e2810a9950199f6df073844397453b8f9eefba04d711"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml:
    $sha256: "77eaf341bf891990aec414b36c34ebe02936330261384554b500231669c98804"
  out/payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: "442e3c31bbf3c7fa08005cc6ee9a96133fffab0d7c8490bf10309dd8ce46c187"
  out/payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: "2b8a533d8117703840bf33058c5ac8502e72dff10f34ebb3cb0ce31f9ae1e91c"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "2c036f5c16e1bbf49e0f6d47efce17bf2b5960fe1f324f1e26b66d2e94f6bee6"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: "760710e01e946bd1c25dd9897439770bf8639c1c010af8c5e15f60521648c4d3"
---
name: payload-ignores-the-selection
about: a broken selection plays no part
source: openshift/api release-4.20 generators, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - NodeSwap
        disabled:
        - NodeSwap
args: [export, in, --for, payload, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: e28f9fc0ca68a8a9ee40da50a302fd23e48bc2784fd851d5e8d023b280a51b43}
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml:
    $sha256: "220fa9dfa746dc6d0795e2810a9950199f6df073844397453b8f9eefba04d711"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml:
    $sha256: "77eaf341bf891990aec414b36c34ebe02936330261384554b500231669c98804"
  out/payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: "9c80413dd8a19279082127a53e17e75100b256b1874c65f96fec9388ff8a35c7"
  out/payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: "5530404fb69456d93675c0ff5e5ebfa70bf387adc31201981285b13e6d836f12"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "73f948a050f77c420dac9248d833e8f21eb89059c25769bc752a02df739b4c54"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: d705505485ca441fb12092a29202518b32814b3c4238688b531cced0dfea11d1
---
name: payload-invalid-draft
about: an error writes nothing
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: CustomNoUpgrade
args: [export, in, --for, payload, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: draft-gate-invalid, severity: error}]}}
written:
  out/features.md: {$absent: true}
  out/.slipway-export.json: {$absent: true}
---
name: payload-into-a-checkout
about: features.md is not Slipway's own
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.21'
  out/features.md: |
    old table
args: [export, in, --for, payload, --out, out, --release, "4.21", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-would-overwrite, severity: error}]}}
written:
  out/features.md: |
    old table
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml: {$absent: true}
  out/.slipway-export.json: {$absent: true}
---
name: payload-into-a-checkout-forced
about: --force replaces it and leaves the rest
source: openshift/api release-4.21, generated files
files:
  in/slipway.yaml: |
    format: 1
    release: '4.21'
  out/features.md: |
    old table
  out/README.md: |
    keep
args: [export, in, --for, payload, --out, out, --release, "4.21", --force, -o, json]
exit: 0
expect:
  files:
    - features.md
    - payload-manifests/featuregates/featureGate-Hypershift-Default.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml
    - payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml
  findings: {$none: [{severity: error}]}
written:
  out/features.md: {$sha256: "56876943cc92a45e3a08a3e6346a686cd324eeb8a5064f8d3a283817c21ee168"}
  out/payload-manifests/featuregates/featureGate-Hypershift-Default.yaml:
    $sha256: "3ebbc474e202605a0a83810d62fe9cff7d2734c324e1f4a50ad1f41b1d38001d"
  out/payload-manifests/featuregates/featureGate-Hypershift-DevPreviewNoUpgrade.yaml:
    $sha256: "1c12374402fd6101e34192a64d8ea622747ce8bfd5a2ba206d8cbde4729ece43"
  out/payload-manifests/featuregates/featureGate-Hypershift-TechPreviewNoUpgrade.yaml:
    $sha256: ed4a8e66f2746d5c4d3b76c4a82e5a1440bb8568348452749b330009151fc65f
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-Default.yaml:
    $sha256: "9783bf56248eca39a515d54d534f8bef28fac9e3d7718938d2507716da7e0074"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml:
    $sha256: "003905c6a92bd591ca513fe58deba4f949145afb08a73ba2833e2e1ef413c5f0"
  out/payload-manifests/featuregates/featureGate-SelfManagedHA-TechPreviewNoUpgrade.yaml:
    $sha256: e9c3a55d83e6360271face6feaeafcb3c9c871453c42433e040d62a8175dd961
  out/README.md: |
    keep
