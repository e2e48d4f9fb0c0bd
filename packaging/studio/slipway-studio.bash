# bash completion for slipway-studio

_slipway_studio() {
    local current=${COMP_WORDS[COMP_CWORD]} offer=(-f)
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --view) offer=(-W 'overview preview gates machines kubelets pods compare upgrade') ;;
    --theme) offer=(-W 'light dark') ;;
    --size) offer=(-W '1280x720 1920x1080') ;;
    esac
    [[ $current == -* ]] &&
        offer=(-W '--example --fleet-example --cluster-name --lesson --view --against --against-revision
            --theme --size --screenshot --help --version')
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$current")
    [[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null
    return 0
}

complete -F _slipway_studio slipway-studio
