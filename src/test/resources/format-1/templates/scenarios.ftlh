<#import "/layout.ftlh" as layout>
<#import "/parts/scenarios.ftlh" as scenarios>
<#assign head><script defer src="${root}assets/js/search.js"></script></#assign>
<@layout.frame head>
<header class="lead">
<#if pages??><nav class="trail" aria-label="Breadcrumb"><a href="${root}scenarios/index.html">Scenarios</a></nav></#if>
<h1>${page.title}</h1>
<p>${page.description}</p>
</header>
<div id="search" data-root="${root}" hidden>
<label class="field">Search all scenarios <input type="search" placeholder="A model, a GPU, a provider" autocomplete="off"></label>
<p class="intro" role="status"></p>
<ul class="scenarios"></ul>
</div>
<div id="listing">
<#list groups as group>
<section id="${group.id}">
<#if !pages??>
<header><h2>${group.name}</h2><p class="intro">${group.question}</p></header>
</#if>
<#list group.grids>
<ul class="scenarios">
<#items as grid><li><span class="what"><a href="${grid.href}">${grid.title}</a></span> <span class="where">A grid of ${grid.count} scenarios</span></li></#items>
</ul>
</#list>
<#if group.scenarios?has_content><@scenarios.list group.scenarios/></#if>
<#if !pages?? && group.scenarios?size lt group.count>
<p class="rest"><a href="${group.href}">List all ${group.count}</a></p>
</#if>
</section>
</#list>
<#if pages??><@scenarios.pager pages/></#if>
</div>
</@layout.frame>
